import { endsInSum } from "@evaltrap/numerics";
import type { CategoryColumn } from "@evaltrap/table";
import type { FeatureColumn } from "./suspect-columns.ts";

const TOTAL = /^(grand )?(total[es]?|sum|summe|gesamt(ergebnis)?|totaal|合计|总计|合計|итого):?$/i;

/**
 * Whether the last row is a spreadsheet's total: it alone says so and one of its numbers is the sum
 * of those above, or most of its numbers are.
 */
export function endsInTotal(columns: readonly FeatureColumn[], lastId: string): boolean {
  const numbers = columns.filter((column) => column.kind === "number");
  const sums = numbers.filter(({ values }) => endsInSum(values)).length;
  const saysTotal =
    TOTAL.test(lastId) ||
    columns.some((column) =>
      column.kind === "category"
        ? endsInWord(column)
        : column.unreadable.some(
            ({ row, text }) => row === column.values.length - 1 && TOTAL.test(text),
          ),
    );
  return saysTotal ? sums > 0 || numbers.length === 0 : sums >= 2 && sums > numbers.length / 2;
}

function endsInWord({ levels, codes }: CategoryColumn): boolean {
  const last = codes.length - 1;
  return TOTAL.test(levels[codes[last]] ?? "") && codes.indexOf(codes[last]) === last;
}
