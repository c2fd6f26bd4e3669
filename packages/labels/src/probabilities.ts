import { createRandom, sum } from "@evaltrap/numerics";
import { InputError } from "@evaltrap/outcomes";
import { trackDynamics } from "./dynamics.ts";
import { needsConservativeFit, scoreLogits, verdictsOf } from "./error-scores.ts";
import { describeRows, type Labelled } from "./labelled.ts";
import type { LabelVerdicts } from "./verdicts.ts";

/** A probability that was written as 0 stands for one that was too small to write. */
const LEAST_PROBABILITY = 1e-12;
/** How far from 1 a row's rounded probabilities may add up. */
const ROUNDING = 0.02;

/**
 * Judges every label by out-of-fold probabilities, rows × classes in one flat array. They must come
 * from models that were not fitted to the row: a model hides the errors that it has memorised.
 */
export function judgeWithProbabilities(
  labelled: Labelled,
  probabilities: ArrayLike<number>,
): LabelVerdicts {
  const described = describeRows(labelled);
  const { labels } = described;
  const values = Array.from(probabilities ?? []);
  checkProbabilities(values, labels.length, labelled.classes.length);
  const logits = Float32Array.from(values, logProbability);
  const sample = createRandom(0, "label search").permutation(labels.length);
  const usual = scoreLogits(logits, labels, { sample, isConservative: false });
  const scored = needsConservativeFit(usual, labels)
    ? scoreLogits(logits, labels, { sample, isConservative: true })
    : usual;
  return { ...described, ...trackDynamics(labels.length).read(), ...verdictsOf(scored, labels) };
}

export function logProbability(probability: number): number {
  return Math.log(Math.max(probability, LEAST_PROBABILITY));
}

/** Whether a row cannot be probabilities. A single value is the second class's, and NaN is passed over. */
export function contradictsProbabilities(row: readonly number[]): boolean {
  const isOffTotal = row.length > 1 && Math.abs(sum(row) - 1) > ROUNDING;
  return isOffTotal || row.some((value) => value < 0 || value > 1);
}

function checkProbabilities(values: number[], rows: number, classes: number): void {
  if (values.length !== rows * classes) {
    const message = `There are ${values.length} probabilities for ${rows} rows of ${classes} classes. Give ${rows * classes} in one flat array.`;
    throw new InputError("mismatched-input", message);
  }
  for (let row = 0; row < rows; row++) {
    const own = values.slice(row * classes, (row + 1) * classes);
    if (own.every(Number.isFinite) && !contradictsProbabilities(own)) continue;
    const message = `The probabilities of row ${row} are ${own.join(", ")}. Give numbers from 0 to 1 that add up to 1.`;
    throw new InputError("bad-probabilities", message);
  }
}
