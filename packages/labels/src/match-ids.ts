import { InputError, quoted } from "@evaltrap/outcomes";
import { type Columns, indexRows, type TextColumn } from "@evaltrap/table";

/** A table's ids, with what messages need. */
export interface IdColumn extends Pick<Columns, "locate"> {
  file: string;
  ids: TextColumn;
}

/** The table's row for each row of a model's outputs. */
export function matchIds(table: IdColumn, outputs: IdColumn): Int32Array {
  const index = indexRows(table.ids);
  if (index.repeated.length > 0) throw repeatedId(table, index.repeated[0]);
  const rows = index.find(outputs.ids);
  const line = rows.indexOf(-1);
  if (line < 0) return rows;
  const message = `${outputs.file}, ${outputs.locate(line)}: ${table.file} has no row with the id ${quoted(outputs.ids.at(line))}. Write the ids as the table spells them, such as ${quoted(table.ids.at(0))}.`;
  throw new InputError("unknown-id", message);
}

export function repeatedId({ file, ids, locate }: IdColumn, row: number): InputError {
  const message = `${file}, ${locate(row)}: the id ${quoted(ids.at(row))} stands twice, so the rows cannot be matched. Give each row its own id.`;
  return new InputError("repeated-id", message);
}
