import { createRandom } from "@evaltrap/numerics";
import { counted, InputError, listSome, quoted, type Warning } from "@evaltrap/outcomes";
import type { Table } from "@evaltrap/table";
import { candidateColumns, setIdsAside } from "./choose-columns.ts";
import { readLabels } from "./classes.ts";
import {
  cellsLost,
  type Encoding,
  encodeRows,
  gapsFilled,
  type IdRange,
  learnFeature,
  widthOf,
} from "./encoding.ts";
import { ROW_NUMBERS, type RowIds, repeatedIds } from "./ids.ts";
import type { DataSettings } from "./settings.ts";
import { stratifiedSplit } from "./split.ts";
import { copiesLabel } from "./suspect-columns.ts";
import { checkTokenIds, keepTokenIds } from "./token-ids.ts";

interface Part {
  /** The encoded inputs, one row after another. */
  features: Float32Array;
  /** Each row's class, from 0. */
  labels: Int32Array;
  /** Where each example stands in the table, from 0. */
  rows: Int32Array;
}

/** A table, ready to be trained on any number of times. No run changes it. */
export interface PreparedTable {
  encoding: Encoding;
  training: Part;
  validation: Part;
  /** Of the table, unlabelled rows included. */
  rowCount: number;
  ids: RowIds;
  warnings: Warning[];
}

/** The input of a model that already exists, which the features must fit. */
interface FixedInput {
  /** How many numbers a row has. */
  features: number;
  inputShape: readonly number[];
  /** For each number of a row, its range if it is a token id. */
  tokenIds?: readonly (IdRange | null)[];
}

/** Reads, checks, splits and encodes a table. The encoding is learnt from the training rows alone. */
export async function prepareTable(
  table: Table,
  settings: DataSettings,
  model?: FixedInput,
): Promise<PreparedTable> {
  const candidates = await candidateColumns(table, settings);
  const read = await table.read({
    text: settings.id === null ? [] : [settings.id],
    category: [settings.label],
    inferred: candidates,
  });
  const label = read.category(settings.label);
  const labelling = readLabels(table, read, label);
  // Token ids can look like row ids. If every column is needed to fill the model, none is set aside.
  const needsAll = model?.tokenIds !== undefined && model.features === candidates.length;
  const {
    features: columns,
    id,
    warnings,
  } = needsAll
    ? { features: candidates.map((name) => read.inferred(name)), id: settings.id, warnings: [] }
    : setIdsAside(table, read, candidates, settings);
  const idRead = id === null || id === settings.id ? read : await table.read({ text: [id] });
  const ids = id === null ? ROW_NUMBERS : idRead.text(id);

  const random = createRandom(settings.split_seed, "validation rows");
  const split = stratifiedSplit(labelling, settings.validation_share, random);
  // The user's model has one input for each numeric column, so there is no room for indicators.
  const options = { standardise: settings.scaling === "standard", indicateMissing: !model };
  const learnt = columns.map((column) => learnFeature(column, split.training, options));
  const features = keepTokenIds(table.name, learnt, model?.tokenIds);
  const { classes } = labelling;
  const encoding = { id: id === null ? null : ids.name, label: label.name, classes, features };
  checkWidth(table.name, encoding, model);
  checkTokenIds(table.name, read, features, columns);

  const copies = columns.filter((column) => copiesLabel(column, labelling));
  const partOf = (rows: Int32Array): Part => ({
    rows,
    labels: rows.map((row) => labelling.labels[row]),
    features: encodeRows(features, columns, rows),
  });
  return {
    encoding,
    training: partOf(split.training),
    validation: partOf(split.validation),
    rowCount: read.rowCount,
    ids,
    warnings: [
      ...read.warnings,
      ...labelling.warnings,
      ...warnings,
      ...(id === null ? [] : repeatedIds(table.name, idRead, id)),
      ...gapsFilled(table.name, features, columns),
      ...noneHeldOut(table.name, settings, split.validation),
      ...copies.map(({ name }) => ({
        code: "label-copying-column",
        message: `${table.name}, column ${quoted(name)} gives the label away by itself. If it was made from the label, the results mean nothing: ignore the column.`,
      })),
      ...columns.flatMap((column, index) => cellsLost(table.name, read, features[index], column)),
    ],
  };
}

function checkWidth(file: string, { features }: Encoding, model?: FixedInput): void {
  const width = widthOf(features);
  if (width === 0) {
    const message = `${file} has no column to learn from, besides the label, ids and ignored columns. List the feature columns.`;
    throw new InputError("no-features", message);
  }
  if (!model || model.features === width) return;
  const texts = features.flatMap((feature) =>
    feature.kind === "category" ? [`${quoted(feature.column)} (${feature.levels.length})`] : [],
  );
  const cause =
    texts.length > 0 ? ` A text column gives one for each level: ${listSome(texts)}.` : "";
  const message = `The model takes ${counted(model.features, "number")} a row, in the shape [${model.inputShape.join(", ")}], but ${file} gives ${width}, from ${listSome(features.map(({ column }) => quoted(column)))}.${cause} List the feature columns, or ignore some.`;
  throw new InputError("model-mismatch", message);
}

function noneHeldOut(file: string, settings: DataSettings, heldOut: Int32Array): Warning[] {
  if (settings.validation_share === 0 || heldOut.length > 0) return [];
  const message = `${file} has too few rows to hold any out, so there are no validation figures.`;
  return [{ code: "no-validation-rows", message }];
}
