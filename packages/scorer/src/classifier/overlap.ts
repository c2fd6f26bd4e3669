import { InputError } from "@evaltrap/outcomes";
import type { Table } from "@evaltrap/table";
import type { Classified } from "./classified.ts";
import { hashText, mix } from "./hash.ts";
import { readFeatures } from "./read/features.ts";
import type { Feature } from "./slices/conditions.ts";

/** The test rows that also stand in the training table. */
export interface TrainingOverlap {
  /** Those that equal a training row in all of `columns`. */
  rows: number;
  columns: string[];
  /** The accuracy on those rows, and on the others. Null where there are none. */
  accuracy_on_seen: number | null;
  accuracy_on_unseen: number | null;
}

export async function trainingOverlap(
  { labels, predicted }: Classified,
  features: readonly Feature[],
  training: Table,
): Promise<TrainingOverlap> {
  const shared = features.filter(({ name }) => training.find(name) !== undefined);
  if (shared.length === 0) {
    const message = `${training.name} shares no column with the truth but the label and the id, so their rows cannot be compared.`;
    throw new InputError("missing-column", message);
  }
  const columns = shared.map(({ name }) => name);
  const known = new Set(fingerprints(await readFeatures(training, columns)));
  let [seen, rightSeen, rightUnseen] = [0, 0, 0];
  for (const [row, fingerprint] of fingerprints(shared).entries()) {
    const isRight = Number(labels[row] === predicted[row]);
    if (known.has(fingerprint)) [seen, rightSeen] = [seen + 1, rightSeen + isRight];
    else rightUnseen += isRight;
  }
  return {
    rows: seen,
    columns,
    accuracy_on_seen: seen > 0 ? rightSeen / seen : null,
    accuracy_on_unseen: seen < labels.length ? rightUnseen / (labels.length - seen) : null,
  };
}

/** A 53-bit hash of each row. Between two tables of a million rows, a false match has odds of 1 in 9,000. */
function fingerprints(features: readonly Feature[]): Float64Array {
  const [low, high] = [1, 2].map((seed) =>
    features
      .map((feature) => hashCells(feature, seed))
      .reduce((hashes, cells) => hashes.map((hash, row) => mix(hash, cells[row]))),
  );
  return Float64Array.from(low, (word, row) => (high[row] >>> 11) * 2 ** 32 + (word >>> 0));
}

/** A number has the same hash whether its column was read as numbers or, for other cells, as text. */
function hashCells(feature: Feature, seed: number): Int32Array {
  const bits = new DataView(new ArrayBuffer(8));
  const hashNumber = (value: number): number => {
    if (Number.isNaN(value)) return 0;
    // Adding 0 turns −0 into 0.
    bits.setFloat64(0, value + 0);
    return mix(mix(seed, bits.getInt32(0)), bits.getInt32(4));
  };
  if (feature.kind === "number") {
    return new Int32Array(feature.values.length).map((_, row) => hashNumber(feature.values[row]));
  }
  const hashes = feature.levels.map((level) =>
    Number.isFinite(Number(level)) ? hashNumber(Number(level)) : hashText(level, seed),
  );
  return feature.codes.map((code) => (code < 0 ? 0 : hashes[code]));
}
