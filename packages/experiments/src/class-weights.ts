import { countClasses } from "@evaltrap/features";
import { type Random, sum } from "@evaltrap/numerics";
import { InputError, listSome, quoted } from "@evaltrap/outcomes";
import type { RunSettings } from "./settings.ts";

/** One weight for each class. */
export function weightsOf(
  given: NonNullable<RunSettings["class_weights"]>,
  classes: readonly string[],
  labels: Int32Array,
): number[] {
  if (given === "balanced")
    return countClasses(labels, classes.length).map((count) => 1 / Math.max(count, 1));
  const weights = new Map(Object.entries(given));
  const unknown = [...weights.keys()].find((name) => !classes.includes(name));
  if (unknown === undefined) return classes.map((name) => weights.get(name) ?? 1);
  const message = `A weight is given for ${quoted(unknown)}, but the classes are ${listSome(classes.map(quoted))}.`;
  throw new InputError("bad-setting", message);
}

/**
 * As many rows as there are labels, each drawn in proportion to its class's weight, by systematic
 * sampling. The expected loss over them is the weighted loss, and any model can be trained on them.
 */
export function weightedRows(
  labels: Int32Array,
  weights: readonly number[],
  random: Random,
): Int32Array {
  const spacing = sum(Float64Array.from(labels, (label) => weights[label])) / labels.length;
  const order = random.permutation(labels.length);
  const start = random.uniform();
  let [place, reached] = [-1, 0];
  return labels.map((_, draw) => {
    while (reached <= (start + draw) * spacing && place < order.length - 1)
      reached += weights[labels[order[++place]]];
    return order[place];
  });
}

/** Σ w·loss / Σ w, as PyTorch's cross-entropy takes it. */
export function weightedLoss(
  logits: Float32Array,
  labels: Int32Array,
  weights: readonly number[],
): number {
  let [total, weight] = [0, 0];
  for (const [row, label] of labels.entries()) {
    const own = logits.subarray(row * weights.length, (row + 1) * weights.length);
    const largest = Math.max(...own);
    const normaliser = own.reduce((partial, logit) => partial + Math.exp(logit - largest), 0);
    total += weights[label] * (largest + Math.log(normaliser) - own[label]);
    weight += weights[label];
  }
  return total / weight;
}
