import { listSome, quoted, type Warning } from "@evaltrap/outcomes";
import type { Columns, NumberColumn } from "@evaltrap/table";

/** An extreme cell lies this many times as far from the median as any ordinary one. */
const GAP = 10;
/** Of the cells that differ from the median, at most this share can be extreme. */
const MOST_EXTREME = 0.05;

/** The least and largest ordinary value of `rows`, if any of their cells is extreme. */
export function ordinaryRange(
  values: Float64Array,
  rows: Int32Array,
): [number, number] | undefined {
  // Sorting puts NaN last.
  const all = new Float64Array(rows.length).map((_, at) => values[rows[at]]).sort();
  const sorted = all.subarray(0, all.findLastIndex((value) => !Number.isNaN(value)) + 1);
  const median = sorted[sorted.length >> 1];
  const differing = sorted.length - (sorted.lastIndexOf(median) - sorted.indexOf(median) + 1);
  const distance = (at: number): number => Math.abs(sorted[at] - median);
  let range: [number, number] | undefined;
  let [low, high] = [0, sorted.length - 1];
  // Drops the cell furthest from the median, one at a time. The gap nearest the median sets the range.
  for (let dropped = 1; dropped <= MOST_EXTREME * differing; dropped++) {
    const furthest = distance(low) > distance(high) ? distance(low++) : distance(high--);
    if (furthest > GAP * Math.max(distance(low), distance(high)))
      range = [sorted[low], sorted[high]];
  }
  return range;
}

export function extremeCells(
  file: string,
  table: Columns,
  { name, values }: NumberColumn,
  [least, most]: readonly [number, number],
  rows: Int32Array,
): Warning[] {
  const outside = rows.filter((row) => values[row] < least || values[row] > most);
  if (outside.length === 0) return [];
  const cells = Array.from(
    outside.subarray(0, 5),
    (row) => `${values[row]} (${table.locate(row)})`,
  );
  const message = `${file}, column ${quoted(name)}: the usual values run from ${least} to ${most}, and the nearer end stands in for ${listSome(cells, outside.length)}. Empty a cell that means "no value".`;
  return [{ code: "extreme-cells", message }];
}
