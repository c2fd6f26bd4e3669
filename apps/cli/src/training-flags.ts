import type { RunRecord } from "@evaltrap/experiments";
import { InputError, type Warning } from "@evaltrap/outcomes";

/** The libraries give advice in words. By the advice's code, this is how to follow it here. */
const FLAG_HINTS: Record<string, string> = {
  "already-finished": "Add --overwrite.",
  "class-never-found": "See --class-weights.",
  "class-order-assumed": "--classes names another order.",
  "continuous-label": "If they are classes all the same, add --as-classes.",
  "damaged-run": "To overwrite a folder, train with --overwrite.",
  diverged: "See --learning-rate and --scaling.",
  "huge-numbers": "See --ignore.",
  "id-like-column": "See --id and --columns.",
  "label-copying-column": "See --ignore.",
  "model-mismatch": "See --model, --columns and --ignore.",
  "no-features": "See --columns.",
  "no-header": "Or add --no-header, and call the columns column1, column2 and so on.",
  "no-id-column": "Use --id.",
  "noisy-labels": "evaltrap labels finds wrong labels.",
  "not-learning": "See --learning-rate and --epochs.",
  "other-run": "See --out and --overwrite.",
  overfitting: "See --keep, --weight-decay and --hidden.",
  "regime-hint-feature": "Add --ignore regime_hint.",
  "single-class": "See --label.",
  "still-improving": "See --epochs.",
  "token-ids-unclear": "Use --scaling none.",
  "too-large": "See --ignore.",
  "too-many-classes": "See --label.",
  "weak-class": "See --class-weights.",
  "wrong-class-order": "See --classes.",
};

function hinted(code: string, text: string): string {
  return code in FLAG_HINTS ? `${text} ${FLAG_HINTS[code]}` : text;
}

export function warningsWithFlags(warnings: readonly Warning[]): Warning[] {
  return warnings.map(({ code, message }) => ({ code, message: hinted(code, message) }));
}

export function recordWithFlags(record: RunRecord): RunRecord {
  const findings = record.findings.map((finding) =>
    // A search for wrong labels is of no use where nothing predicts them.
    finding.cause === "unpredictable"
      ? finding
      : { ...finding, advice: hinted(finding.code, finding.advice) },
  );
  return { ...record, findings };
}

/** Wraps a command's action, so that its errors name the flags that mend them. */
export function withFlagHints<Args extends unknown[]>(
  action: (...args: Args) => Promise<void>,
): (...args: Args) => Promise<void> {
  return (...args) =>
    action(...args).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      // A warning may be the cause of an error, as a missing header is of a missing column.
      const { code = error.code } =
        error.cause instanceof Error ? {} : ((error.cause ?? {}) as Partial<Warning>);
      throw new InputError(error.code, hinted(code, error.message), { cause: error });
    });
}
