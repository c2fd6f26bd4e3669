import type { Summaries } from "./summaries.ts";

/** A typed array or a plain array of numbers. */
export type Values = ArrayLike<number>;

/** Values in row-major order. */
export interface Tensor {
  data: Values;
  shape: readonly number[];
}

/** A model's tensors by name, or all of them in one flat array. */
export type ModelValues = Values | Readonly<Record<string, Values>>;

export interface Activation extends Tensor {
  /** The axis that counts units; negative counts from the end. Required above two axes. */
  unitAxis?: number;
}

/** What a training loop can show the instruments. They read it and keep no reference to it. */
export interface Signals {
  /** The batch, rows first; several tensors by name. */
  inputs: Tensor | Readonly<Record<string, Tensor>>;
  /** Each row's class, from 0. */
  labels: Values;
  /** Each row's place in the training set, from 0, the same in every epoch. */
  ids: Values;
  /** Rows × classes, flat. One value a row is the logit of class 1 against class 0. */
  logits: Values;
  /** The gradient of the batch's mean loss, before any clipping. */
  gradients: ModelValues;
  /** The parameters before this step's update. */
  parameters: ModelValues;
  /** The parameters after this step's update. */
  updatedParameters: ModelValues;
  /** Used only to estimate the update where `updatedParameters` is not given. */
  learningRate: number;
  /** The mean gradients of two or more separate slices of `rows` rows each. */
  slices: { rows: number; gradients: readonly ModelValues[] };
  /** The squared norm of each row's own gradient. */
  exampleSquaredNorms: Values;
  /**
   * `gradients` is the mean over `count` micro-batches of `rows` rows each. `squaredNorms` are of
   * the mean gradients of one or more of them; the first alone will do.
   */
  accumulation: { rows: number; count: number; squaredNorms: Values };
  /** Each hidden layer's output, after its activation function. */
  activations: Readonly<Record<string, Activation>>;
  /** Rows × width: what the last linear layer receives. */
  embeddings: Tensor;
  /** Classes × width: the weights of the last linear layer. */
  classifier: Tensor;
  validationLoss: number;
}

export type Signal = keyof Signals;

/** Whichever signals are at hand at one step. Steps count from 1. */
export interface Observation extends Partial<Signals> {
  step: number;
  /** In place of the signals of the same names. */
  summaries?: Partial<Summaries>;
}
