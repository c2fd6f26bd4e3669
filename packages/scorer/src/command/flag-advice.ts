// The library's messages name no flag, since its callers have none. The commands add theirs.

import { InputError, type Warning } from "@evaltrap/outcomes";
import { OptionNeeded } from "../checks.ts";

const ERROR_ADVICE: Record<OptionNeeded["option"], string> = {
  threshold: "For example: --threshold 0.5.",
  manifold:
    "Name the spec with --spec. To score any other classifier, name the truth's column of classes with --label.",
  id: "Name the id column with --id, or add --by-position if both files have the same rows in the same order.",
  predictionId: "Name its id column with --prediction-id.",
  predictionColumn: "Name the column of predictions with --prediction-column.",
  probabilities:
    "Say which column is which class's with --probabilities CLASS=COLUMN,... or --probability-prefix.",
  logits: "If these are logits, add --logits.",
};

const WARNING_ADVICE: Partial<Record<string, string>> = {
  "labels-disagree": "Set k with --k, or score against the file's labels with --file-labels.",
  "probabilities-not-read":
    "Name it with --probabilities CLASS=COLUMN, and add --logits for logits.",
  "unreadable-column": "Or leave the column out with --ignore.",
};

/** Throws the error again, with the flag that would mend it if there is one. */
export function rethrowWithFlag(error: unknown): never {
  if (!(error instanceof OptionNeeded)) throw error;
  throw new InputError(error.code, `${error.message} ${ERROR_ADVICE[error.option]}`, {
    cause: error,
  });
}

export function withFlagAdvice(warnings: readonly Warning[], usesFileLabels = false): Warning[] {
  return warnings.map(({ code, message }) => {
    const advice = code === "labels-disagree" && usesFileLabels ? undefined : WARNING_ADVICE[code];
    return { code, message: advice ? `${message} ${advice}` : message };
  });
}
