import { sum } from "@evaltrap/numerics";
import { finiteOrNull } from "@evaltrap/outcomes";
import type { Judgement } from "./finding.ts";

/** PyTorch's marker for a row that has no label. */
export const IGNORE_LABEL = -100;

export function isClass(label: number, classes: number): boolean {
  return Number.isInteger(label) && label >= 0 && label < classes;
}

/** The entropy of positive class counts: the cross-entropy of a model that knows only those counts. */
export function guessingLoss(counts: readonly number[]): number | null {
  const rows = sum(counts);
  return finiteOrNull(sum(counts.map((count) => count * Math.log(rows / count))) / rows);
}

export function labelsOutOfRange(count: number): Judgement {
  return {
    code: "label-out-of-range",
    severity: "error",
    subject: "labels",
    value: count,
    message: `Labels that are not one of the classes: ${count}.`,
    advice: "Number the classes from 0, and mark unlabelled rows with the ignore label.",
  };
}
