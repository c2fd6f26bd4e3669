import type { Signal } from "./observation.ts";

/** `error`: training cannot be trusted. `warning`: it is probably unhealthy. `info`: advice. */
export type Severity = "error" | "warning" | "info";

/**
 * A judgement on a measurement. What its message is about is also in its fields, so a caller that
 * knows better names for classes or features can write its own message.
 */
export interface Finding {
  instrument: string;
  /** Stable, in kebab case, such as `exploding-gradient`. */
  code: string;
  severity: Severity;
  /** The tensor or layer concerned; null for the whole run. */
  subject: string | null;
  value: number | null;
  /** What `value` was held against; null where any occurrence counts. */
  threshold: number | null;
  message: string;
  /** What to try. */
  advice: string;
  /** Every tensor concerned, where there can be several. `subject` is the first of them. */
  subjects?: string[];
  /** For `class-imbalance`: the commonest class, and how many labels the batch has. */
  majority?: { label: number; rows: number };
  /** For `unscaled-features`: the indices of the features of largest and smallest magnitude. */
  features?: { largest: number; smallest: number };
  /**
   * For `noisy-labels`: whether some rows contradict a rule that the model found (`low-margins`), or
   * it found no rule that holds for unseen rows (`unpredictable`).
   */
  cause?: "low-margins" | "unpredictable";
  /** For `not-measured`: the signals that the instrument needs. */
  signals?: Signal[];
}

/** A finding as an instrument states it. A subject, value or threshold that it leaves out is null. */
export type Judgement = Omit<Finding, "instrument" | "subject" | "value" | "threshold"> &
  Partial<Pick<Finding, "subject" | "value" | "threshold">>;

/** Three significant digits. */
export function brief(value: number): string {
  const rounded = Number(value.toPrecision(3));
  const isPlain = rounded === 0 || (Math.abs(rounded) >= 1e-3 && Math.abs(rounded) < 1e6);
  return isPlain ? String(rounded) : rounded.toExponential();
}

export function percent(share: number): string {
  return `${brief(100 * share)}%`;
}
