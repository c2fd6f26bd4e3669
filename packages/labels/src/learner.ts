import type { Random } from "@evaltrap/numerics";

/** One fold of cross-validation. Rows are places in the labels, from 0. */
export interface Fold {
  /** The rows to fit. */
  training: Int32Array;
  /** The rows to predict. */
  heldOut: Int32Array;
  /** Asks for a less flexible fit, which predicts better where classes overlap. It may be ignored. */
  isRegularised: boolean;
  /** Draw from this, and the search's seed decides the whole result. */
  random: Random;
}

/** A classifier that holds the features and labels, and can be fitted to any of their rows. */
export interface Learner {
  /** Fits a new model, and returns the held-out rows' logits or log-probabilities, rows × classes. */
  fitAndPredict(fold: Fold): ArrayLike<number> | Promise<ArrayLike<number>>;
  /**
   * Trains a new model on all rows, and passes each batch's rows and logits to `observe`. This gives
   * the training dynamics, and keeps rows with a negative mean margin out of the first round.
   */
  track?(
    observe: (rows: Int32Array, logits: ArrayLike<number>) => void,
    random: Random,
  ): Promise<void>;
}
