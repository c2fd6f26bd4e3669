import { createRandom } from "@evaltrap/numerics";
import { InputError } from "@evaltrap/outcomes";
import { checkFilled, checkWhole, checkWithin } from "../../checks.ts";
import type { Values } from "../../observation.ts";

/**
 * A copy of the labels in which one row in `classes + 1` has the extra class `classes`, as in
 * Pleiss et al. 2020. Train on it with one more output, and give `areaUnderMargin` that class as
 * `thresholdClass`. The planted rows cannot be judged, so train again with `round` 1, which plants
 * other rows. A negative label marks an unlabelled row, which stays as it is.
 */
export function plantThresholdSamples(
  labels: Values,
  { classes, seed = 0, round = 0 }: { classes: number; seed?: number; round?: 0 | 1 },
): Int32Array {
  checkFilled("labels", labels);
  checkWhole("classes", classes, 2);
  checkWithin("round", round, 0, 1);
  const stray = Array.from(labels).find((label) => !Number.isInteger(label) || label >= classes);
  if (stray !== undefined) {
    throw new InputError(
      "label-out-of-range",
      `The label ${stray} is not a class from 0 to ${classes - 1}.`,
    );
  }
  const candidates = createRandom(seed, "threshold samples")
    .permutation(labels.length)
    .filter((row) => labels[row] >= 0);
  const count = Math.floor(candidates.length / (classes + 1));
  const planted = Int32Array.from(labels);
  for (const row of candidates.subarray(round * count, (round + 1) * count)) planted[row] = classes;
  return planted;
}
