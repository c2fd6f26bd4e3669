import { InputError, quoted } from "@evaltrap/outcomes";
import type { Columns, NumberColumn } from "@evaltrap/table";
import { type Feature, type IdRange, widthOf } from "./encoding.ts";
import type { FeatureColumn } from "./suspect-columns.ts";

/** Leaves unscaled the features that fill a model's id inputs. `ranges` has an entry for each input. */
export function keepTokenIds(
  file: string,
  features: readonly Feature[],
  ranges: readonly (IdRange | null)[] = [],
): Feature[] {
  let end = 0;
  return features.map((feature) => {
    const start = end;
    end += widthOf([feature]);
    const range = ranges.slice(start, end).find(Boolean);
    if (!range) return feature;
    if (feature.kind === "number") {
      const { limits: _, ...unlimited } = feature;
      return { ...unlimited, fill: 0, center: 0, scale: 1, token_ids: range };
    }
    const message = `${file}, column ${quoted(feature.column)} holds text, but ${describe(range)}. Replace the text with its ids, or ignore the column.`;
    throw new InputError("bad-token-id", message);
  });
}

/** No other id can stand in for a missing or wrong one, so each is an error. */
export function checkTokenIds(
  file: string,
  table: Columns,
  features: readonly Feature[],
  columns: readonly FeatureColumn[],
): void {
  for (const [index, feature] of features.entries()) {
    const range = feature.kind === "number" && feature.token_ids;
    if (!range) continue;
    const { name, values, unreadable } = columns[index] as NumberColumn;
    const row = values.findIndex(
      (id) => !(Number.isInteger(id) && id >= range.least && id <= range.most),
    );
    if (row < 0) continue;
    const text = unreadable.find((cell) => cell.row === row)?.text;
    const found = text === undefined ? values[row] : quoted(text);
    const [fault, remedy] = Number.isNaN(found)
      ? ["has no value", "Fill short rows with the padding id."]
      : [`holds ${found}`, "Use the ids of the model's own vocabulary."];
    const message = `${file}, ${table.locate(row)}, column ${quoted(name)} ${fault}, but ${describe(range)}. ${remedy}`;
    throw new InputError("bad-token-id", message);
  }
}

function describe({ least, most }: IdRange): string {
  return `the model reads it as a token id, a whole number from ${least} to ${most}`;
}
