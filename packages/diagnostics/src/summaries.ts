import type { BatchReading } from "./instruments/batch-inspection/types.ts";

/**
 * What the instruments need of a signal, for loops that reduce their tensors where they live. An
 * instrument gives the same reading from a summary as from the signal of the same name.
 */
export interface Summaries {
  /** Stands for `labels` too. */
  inputs: BatchReading;
  /** Stands for `parameters` and `updatedParameters` too. */
  gradients: readonly TensorSummary[];
  slices: SliceSummary;
  activations: readonly LayerSummary[];
  /** With this summary, trackers grow to hold any id from 0. */
  logits: LogitSummary;
}

interface TensorSummary {
  name: string;
  size: number;
  gradientNorm: number;
  nonFiniteGradients: number;
  /** Before the update. */
  parameterNorm: number;
  updateNorm: number;
  /** Before the update or after it, whichever is more. */
  nonFiniteParameters: number;
}

interface SliceSummary {
  /** The rows of one slice. */
  rows: number;
  /** The rows of the whole batch, of which the slices may be only a part. */
  batchSize: number;
  /** The dot product of the mean gradients of every two slices. */
  gram: readonly (readonly number[])[];
}

export interface LayerSummary {
  name: string;
  rows: number;
  nonFiniteCount: number;
  /** Each unit's largest magnitude. */
  peaks: ArrayLike<number>;
  /** Of the rows × units matrix, less each unit's mean. */
  singularValues: ArrayLike<number>;
}

/** One value for each row. A margin is NaN if any of the row's logits is not finite. */
export interface LogitSummary {
  classes: number;
  /** The label's logit less the largest other. */
  margins: ArrayLike<number>;
  /** The softmax at the label. */
  probabilities: ArrayLike<number>;
  /** ‖p − onehot(y)‖. */
  errors: ArrayLike<number>;
  /** A row's first eight logits. They are asked for only at an example's first visit. */
  leadingLogits(row: number): ArrayLike<number> | undefined;
}
