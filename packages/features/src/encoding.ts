import { counted, InputError, listSome, quoted, type Warning } from "@evaltrap/outcomes";
import type { CategoryColumn, Columns, NumberColumn } from "@evaltrap/table";
import { classNameOf } from "./classes.ts";
import type { FeatureColumn } from "./suspect-columns.ts";

const MOST_LEVELS = 100;
/** Rows × inputs: 4 GiB of float32. */
const MOST_NUMBERS = 2 ** 30;

/** The whole numbers that a token id may be, both ends included. */
export interface IdRange {
  least: number;
  most: number;
}

/** One input, (value − center) / scale, and then a 1 for a missing cell if `missing_indicator`. */
interface NumberFeature {
  column: string;
  kind: "number";
  /** Stands in for a missing value: the mean of the training rows. */
  fill: number;
  center: number;
  scale: number;
  missing_indicator: boolean;
  /** Present if the model reads the column as token ids, which are neither scaled nor filled in. */
  token_ids?: IdRange;
}

/** One input for each level, 1 for the row's. An empty cell or another level gives all zeros. */
interface CategoryFeature {
  column: string;
  kind: "category";
  levels: string[];
}

export type Feature = NumberFeature | CategoryFeature;

/** All that is needed to turn a row into a model's input, and its output into a class. */
export interface Encoding {
  id: string | null;
  label: string;
  /** In the order of the model's outputs. */
  classes: string[];
  /** In the order of the model's inputs. */
  features: Feature[];
}

export function widthOf(features: readonly Feature[]): number {
  const widths = features.map((feature) =>
    feature.kind === "number" ? 1 + Number(feature.missing_indicator) : feature.levels.length,
  );
  return widths.reduce((total, width) => total + width, 0);
}

/** Learns how to encode a column from `rows` alone. */
export function learnFeature(
  column: FeatureColumn,
  rows: Int32Array,
  options: { standardise: boolean; indicateMissing: boolean },
): Feature {
  if (column.kind === "category") return learnLevels(column, rows);
  let [count, mean, scatter] = [0, 0, 0];
  for (const row of rows) {
    const value = column.values[row];
    if (Number.isNaN(value)) continue;
    // Welford's update, which leaves a constant column with no scatter at all.
    const gap = value - mean;
    mean += gap / ++count;
    scatter += gap * (value - mean);
  }
  if (!Number.isFinite(scatter)) {
    const message = `Column ${quoted(column.name)} has numbers too large to scale. Empty the cells that stand for no value, or ignore the column.`;
    throw new InputError("huge-numbers", message);
  }
  return {
    column: column.name,
    kind: "number",
    fill: mean,
    center: options.standardise ? mean : 0,
    scale: options.standardise && scatter > 0 ? Math.sqrt(scatter / count) : 1,
    missing_indicator: options.indicateMissing && count > 0 && count < rows.length,
  };
}

function learnLevels({ name, levels, codes }: CategoryColumn, rows: Int32Array): CategoryFeature {
  const names = levels.map(classNameOf);
  const counts = new Map<string, number>();
  for (const row of rows) {
    const level = names[codes[row]];
    if (level !== undefined) counts.set(level, (counts.get(level) ?? 0) + 1);
  }
  const commonest = [...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1));
  const kept = commonest.slice(0, MOST_LEVELS).map(([level]) => level);
  return { column: name, kind: "category", levels: kept.sort() };
}

/** The inputs of `rows`, one row after another. `columns` are in the order of `features`. */
export function encodeRows(
  features: readonly Feature[],
  columns: readonly FeatureColumn[],
  rows: Int32Array,
): Float32Array {
  const width = widthOf(features);
  if (rows.length * width > MOST_NUMBERS) {
    const message = `${rows.length} rows of ${width} inputs are more than the limit of 2^30 numbers. Use fewer rows, or ignore text columns with many levels.`;
    throw new InputError("too-large", message);
  }
  const inputs = new Float32Array(rows.length * width);
  let start = 0;
  for (const [index, feature] of features.entries()) {
    if (feature.kind === "number") {
      const { values } = columns[index] as NumberColumn;
      const { fill, center, scale, missing_indicator } = feature;
      for (let place = 0, at = start; place < rows.length; place++, at += width) {
        const value = values[rows[place]];
        const isMissing = Number.isNaN(value);
        inputs[at] = ((isMissing ? fill : value) - center) / scale;
        if (isMissing && missing_indicator) inputs[at + 1] = 1;
      }
    } else {
      const column = columns[index] as CategoryColumn;
      const offsets = offsetsOf(feature, column);
      for (let place = 0, at = start; place < rows.length; place++, at += width) {
        const code = column.codes[rows[place]];
        if (code >= 0 && offsets[code] >= 0) inputs[at + offsets[code]] = 1;
      }
    }
    start += widthOf([feature]);
  }
  return inputs;
}

function offsetsOf(feature: CategoryFeature, column: CategoryColumn): number[] {
  return column.levels.map((level) => feature.levels.indexOf(classNameOf(level)));
}

/** Warns of cells that are encoded as missing: text among numbers, and unknown levels. */
export function cellsLost(
  file: string,
  table: Columns,
  feature: Feature,
  column: FeatureColumn,
): Warning[] {
  const where = `${file}, column ${quoted(column.name)}`;
  if (column.kind === "number") {
    if (column.unreadableCount === 0) return [];
    const cells = column.unreadable.map(
      ({ row, text }) => `${quoted(text)} (${table.locate(row)})`,
    );
    const message = `${where}: text among numbers counts as missing: ${listSome(cells, column.unreadableCount)}.`;
    return [{ code: "text-among-numbers", message }];
  }
  const offsets = offsetsOf(feature as CategoryFeature, column);
  const unknown = column.levels.filter((_, code) => offsets[code] < 0);
  if (unknown.length === 0) return [];
  const message = `${where}: ${counted(unknown.length, "value")} absent from the training rows, or not among their ${MOST_LEVELS} commonest, read as empty: ${listSome(unknown.slice(0, 5).map(quoted), unknown.length)}.`;
  return [{ code: "unknown-levels", message }];
}

/** Warns of columns whose missing numbers are imputed without an indicator input. */
export function gapsFilled(
  file: string,
  features: readonly Feature[],
  columns: readonly FeatureColumn[],
): Warning[] {
  const gaps = columns.flatMap((column, index) => {
    const isSilent =
      column.kind === "number" && !(features[index] as NumberFeature).missing_indicator;
    if (!isSilent || column.missingCount === 0) return [];
    return [`${quoted(column.name)} (${counted(column.missingCount, "cell")})`];
  });
  if (gaps.length === 0) return [];
  const message = `${file}: missing numbers are taken as the mean of the training rows in ${listSome(gaps)}.`;
  return [{ code: "missing-numbers", message }];
}
