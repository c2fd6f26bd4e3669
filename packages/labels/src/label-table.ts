import { isNamedLikeId, readLabels } from "@evaltrap/features";
import type { Warning } from "@evaltrap/outcomes";
import type { Table } from "@evaltrap/table";
import type { IdColumn } from "./match-ids.ts";

interface LabelTable {
  rowCount: number;
  idColumn: IdColumn | undefined;
  classes: string[];
  /** Each row's class, or −1 where it has no label. */
  labels: Int32Array;
  /** The rows that have one. */
  rows: Int32Array;
  warnings: Warning[];
}

/** Reads a table's labels and ids. By default the id is any other column that is named like one. */
export async function readLabelTable(
  table: Table,
  options: { label: string; id?: string },
): Promise<LabelTable> {
  const { label } = options;
  const id =
    options.id ?? table.header.find((name) => isNamedLikeId(name) && name !== table.find(label));
  const read = await table.read({ text: id === undefined ? [] : [id], category: [label] });
  const labelling = readLabels(table, read, read.category(label));
  return {
    ...labelling,
    rowCount: read.rowCount,
    idColumn:
      id === undefined ? undefined : { file: table.name, ids: read.text(id), locate: read.locate },
    warnings: [...read.warnings, ...labelling.warnings],
  };
}
