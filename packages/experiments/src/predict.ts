import {
  bestClass,
  type Encoding,
  encodeTable,
  ROW_NUMBERS,
  type RowIds,
  softmaxRows,
} from "@evaltrap/features";
import { InputError, quoted, type Warning } from "@evaltrap/outcomes";
import type { Table } from "@evaltrap/table";
import type { Trainer, TrainingState } from "@evaltrap/trainer";

/** A trained model with the encoding that it was trained on. */
export interface Classifier {
  encoding: Encoding;
  trainer: Trainer;
  state: TrainingState;
}

/** In the order of the table's rows. */
export interface Predictions {
  ids: RowIds;
  classes: readonly string[];
  /** Each row's likeliest class, as an index into `classes`. */
  predicted: Int32Array;
  /** Rows × classes. */
  probabilities: Float32Array;
  warnings: Warning[];
}

/** Classifies every row. Columns are found by name, and those that the model does not use may be absent. */
export async function predictTable(
  { encoding, trainer, state }: Classifier,
  table: Table,
  options: { id?: string } = {},
): Promise<Predictions> {
  const { classes } = encoding;
  const id = options.id ?? (encoding.id === null ? undefined : table.find(encoding.id));
  const { read, inputs, warnings } = await encodeTable(table, encoding, {
    text: id === undefined ? [] : [id],
  });
  const logits = await trainer.predict(state, inputs);
  const nonFinite = logits.findIndex((logit) => !Number.isFinite(logit));
  if (nonFinite >= 0) {
    const message = `${table.name}, ${read.locate(Math.floor(nonFinite / classes.length))}: the model's output is not finite. Look for a huge value in that row.`;
    throw new InputError("non-finite-output", message);
  }

  if (id === undefined && encoding.id !== null) {
    const message = `${table.name} has no column ${quoted(encoding.id)}, so its rows are numbered from 1. Say which column holds its ids.`;
    warnings.push({ code: "no-id-column", message });
  }
  return {
    ids: id === undefined ? ROW_NUMBERS : read.text(id),
    classes,
    predicted: new Int32Array(read.rowCount).map((_, row) =>
      bestClass(logits, row, classes.length),
    ),
    probabilities: softmaxRows(logits, classes.length),
    warnings,
  };
}
