import type { TrackerOptions } from "../../tracker.ts";

export interface AreaUnderMarginOptions extends TrackerOptions {
  /** An extra class given to rows that are mislabelled on purpose. They set the cut-off. */
  thresholdClass?: number;
  /** This share of examples below the cut-off is a finding of noisy labels. Default 0.1. */
  suspectShare?: number;
  /** A `contradicted_share` of this much makes it a warning. Default 0.1. */
  contradictedShare?: number;
  /** So does a `doubted_share` of this much. Default 0.15. */
  doubtedShare?: number;
}

/** Threshold samples are left out of the mean and the shares. */
export interface AreaUnderMarginReading {
  mean: number | null;
  threshold_samples: number;
  /** The 99th percentile of the threshold samples; 0 without a `thresholdClass`. */
  cutoff: number | null;
  /** The share of the examples that score below the cut-off. */
  suspect_share: number | null;
  /**
   * The share that slow learning does not explain: below the cut-off of the threshold samples or,
   * without them, below −1.
   */
  contradicted_share: number | null;
  /** The share below −0.5; null with a `thresholdClass`. */
  doubted_share: number | null;
  /**
   * How much the classes' logits differed at first visits, as a score that is at most standard
   * normal under shuffled labels. Null for under 30 examples, one class or constant logits.
   */
  label_dependence: number | null;
  /** The cross-entropy of guessing by how common each label is. */
  guessing_loss: number | null;
}
