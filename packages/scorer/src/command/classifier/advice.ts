import type { Warning } from "@evaltrap/outcomes";

const ADVICE: Record<string, string> = {
  "probabilities-not-read":
    "Name it with --probabilities CLASS=COLUMN, and add --logits for logits.",
  "unreadable-column": "Or leave the column out with --ignore.",
};

export function withClassifierAdvice(warnings: readonly Warning[]): Warning[] {
  return warnings.map(({ code, message }) => ({
    code,
    message: code in ADVICE ? `${message} ${ADVICE[code]}` : message,
  }));
}
