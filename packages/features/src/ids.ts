import { counted, quoted, type Warning } from "@evaltrap/outcomes";
import { type Columns, indexRows } from "@evaltrap/table";

/** What names each row of a table in our output. */
export interface RowIds {
  /** The id column, or `row` where there is none. */
  name: string;
  /** The id of a row, counted from 0. Without an id column it is the row's number, from 1. */
  at(row: number): string;
}

export const ROW_NUMBERS: RowIds = { name: "row", at: (row) => String(row + 1) };

export function repeatedIds(file: string, columns: Columns, id: string): Warning[] {
  const ids = columns.text(id);
  const { repeated } = indexRows(ids);
  if (repeated.length === 0) return [];
  const first = `${quoted(ids.at(repeated[0]))} (${columns.locate(repeated[0])})`;
  const message = `${file}, column ${quoted(ids.name)}: an earlier id stands again in ${counted(repeated.length, "row")}, first ${first}. Each row counts by itself.`;
  return [{ code: "repeated-ids", message }];
}
