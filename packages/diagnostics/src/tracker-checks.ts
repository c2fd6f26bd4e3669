import { checkFilled, checkWhole, mismatchError } from "./checks.ts";
import { isClass } from "./labels.ts";
import type { Signals, Values } from "./observation.ts";

/** Returns the number of logits a row. */
export function checkBatch(
  batch: Pick<Signals, "ids" | "labels" | "logits">,
  examples: number,
): number {
  const { ids, labels, logits } = batch;
  checkFilled("ids", ids);
  checkFilled("labels", labels);
  checkFilled("logits", logits);
  if (labels.length !== ids.length || logits.length % ids.length !== 0) {
    throw mismatchError(
      `${ids.length} ids, ${labels.length} labels and ${logits.length} logits do not make one batch.`,
    );
  }
  for (let index = 0; index < ids.length; index++) {
    if (!isClass(ids[index], examples)) {
      throw mismatchError(
        `The id ${ids[index]} is not a whole number from 0 to ${examples - 1}. Use each row's place in the training set, and set examples to its size.`,
      );
    }
  }
  return logits.length / ids.length;
}

/** How many examples a tracker needs for these ids, which come with a summary of the logits. */
export function examplesIn(ids: Values, labels: Values, column: Values): number {
  if (labels.length !== ids.length || column.length !== ids.length) {
    throw mismatchError(
      `${ids.length} ids, ${labels.length} labels and a summary of ${column.length} rows do not make one batch.`,
    );
  }
  let largest = 0;
  for (let row = 0; row < ids.length; row++) {
    if (!isClass(ids[row], Infinity)) checkWhole("Each id", ids[row], 0);
    if (ids[row] > largest) largest = ids[row];
  }
  return largest + 1;
}
