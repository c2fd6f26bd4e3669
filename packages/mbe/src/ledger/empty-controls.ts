import { listSome, type Warning } from "@evaltrap/outcomes";
import type { Variable } from "../variables.ts";
import type { Ledger } from "./read.ts";

/**
 * Drops controls that are empty in all of these rows, such as momentum under Adam. Keeping one
 * would make every row incomplete.
 */
export function withoutEmptyControls(ledger: Ledger, rows: readonly number[]): Ledger {
  const controls = ledger.controls.filter((control) => !isEmptyIn(ledger, control, rows));
  return { ...ledger, controls };
}

export function emptyControlWarnings(
  ledger: Ledger,
  groups: readonly [name: string, rows: number[]][],
): Warning[] {
  return ledger.controls.flatMap((control) => {
    const names = groups
      .filter(([, rows]) => isEmptyIn(ledger, control, rows))
      .map(([name]) => name);
    if (names.length === 0) return [];
    const where = names.length < groups.length ? ` of ${listSome(names)}` : "";
    const message = `Control "${control.name}" is dropped, since it is empty in every run${where}.`;
    return [{ code: "empty-control", message }];
  });
}

function isEmptyIn({ unfinished }: Ledger, { values }: Variable, rows: readonly number[]): boolean {
  const finished = rows.filter((row) => !unfinished.has(row));
  return finished.length > 0 && finished.every((row) => Number.isNaN(values[row]));
}
