import type { Random } from "@evaltrap/numerics";
import { InputError } from "@evaltrap/outcomes";
import type { Learner } from "./learner.ts";

export const FOLDS = 5;

export interface CrossValidation {
  learner: Learner;
  labels: Int32Array;
  classes: number;
  random: Random;
}

/** Out-of-fold logits, rows × classes. Each fold's model is fitted to the trusted rows of the others. */
export async function heldOutLogits(
  { learner, labels, classes, random }: CrossValidation,
  isTrusted: Uint8Array,
  isRegularised = false,
): Promise<Float32Array> {
  const logits = new Float32Array(labels.length * classes);
  // The rows are sorted by class and dealt out in turn, so that the folds are stratified.
  const order = random.permutation(labels.length).sort((a, b) => labels[a] - labels[b]);
  for (let fold = 0; fold < FOLDS; fold++) {
    const heldOut = order.filter((_, place) => place % FOLDS === fold);
    const training = order.filter((row, place) => place % FOLDS !== fold && isTrusted[row]);
    const request = { training, heldOut: heldOut.slice(), isRegularised, random };
    const found = Float32Array.from((await learner.fitAndPredict(request)) ?? []);
    if (found.length !== heldOut.length * classes || !found.every(Number.isFinite)) {
      const message = `fitAndPredict must return ${heldOut.length} × ${classes} finite logits in one flat array. It returned ${found.length} values, of which ${found.filter(Number.isFinite).length} are finite.`;
      throw new InputError("bad-logits", message);
    }
    for (const [place, row] of heldOut.entries()) {
      logits.set(found.subarray(place * classes, (place + 1) * classes), row * classes);
    }
  }
  return logits;
}
