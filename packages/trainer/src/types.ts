import type { Warning } from "@evaltrap/outcomes";

/** Which build of ONNX Runtime does the arithmetic. The two give different parameter hashes. */
export interface Backend {
  name: "native" | "wasm";
  version: string;
}

export interface TrainerOptions {
  /** AdamW (β₁ 0.9, β₂ 0.999, ε 1e-8) by default, or SGD without momentum. */
  optimizer?: "adamw" | "sgd";
  /** `auto`, the default, takes `native` where it loads, and otherwise `wasm` with a warning. */
  backend?: "auto" | "native" | "wasm";
  /** 1 by default. The runtime splits large products by thread, so it can change the hashes. */
  threads?: number;
}

export interface Hyperparameters {
  learningRate: number;
  /** Each step first multiplies every parameter by 1 − learningRate · weightDecay. 0 by default. */
  weightDecay?: number;
}

export interface Examples {
  /** One row after another, each filling the model's input shape. */
  features: Float32Array;
  /** One class a row, from 0. */
  labels: Int32Array;
}

/** Row numbers in the examples. A row may appear more than once. */
export type Batch = Int32Array | readonly number[];

/** Everything that a run carries from step to step. No call changes a state that it is given. */
export interface TrainingState {
  /** Steps taken so far. */
  step: number;
  /** With the step, it names the stream that dropout masks come from. */
  seed: number;
  /** All trained tensors, one after another, in the order of `Model.parameters`. */
  parameters: Float32Array;
  /** Running means and variances of batch normalisation. */
  statistics: Float32Array;
  /** AdamW's decayed sums of gradients and of their squares; empty for SGD. */
  moments: Float32Array;
}

export interface NamedTensor {
  name: string;
  shape: readonly number[];
  values: Float32Array;
}

export interface Activation extends NamedTensor {
  /** The axis that counts units: 1 after a convolution, otherwise the last. */
  unitAxis: number;
}

export interface Steps {
  state: TrainingState;
  /** Each step's mean cross-entropy, before its update. */
  losses: Float64Array;
  /** Each step's logits, rows × classes, before its update. Empty unless they were asked for. */
  logits: Float32Array[];
}

/** What one batch's forward and backward pass saw, in training mode. */
export interface BackwardPass {
  /** Mean cross-entropy, times the loss scale. */
  loss: number;
  /** Rows × classes. */
  logits: Float32Array;
  /** Laid out like `TrainingState.parameters`. */
  flatGradient: Float32Array;
  /** Views of `flatGradient`, one for each parameter. */
  gradients: NamedTensor[];
  /** The results of the hidden activation functions, from the input onwards. */
  activations: Activation[];
  /** The running statistics with this batch taken in. */
  statistics: Float32Array;
}

export interface Evaluation {
  /** Rows × classes. */
  logits: Float32Array;
  /** Mean cross-entropy. */
  loss: number;
}

export interface NonFiniteTensor {
  kind: "input" | "parameter" | "activation" | "loss" | "gradient" | "update";
  /** The tensor's name in the model; for a gradient or an update, its parameter's. */
  name: string;
}

/** A model compiled for training. It holds no run's state, so any number of runs can share it. */
export interface Trainer {
  /** A model with a single logit z has two classes, with logits 0 and z. */
  readonly classes: number;
  readonly backend: Backend;
  /** For the caller to show, such as a fallback to WASM, or parameters lost in the export. */
  readonly warnings: readonly Warning[];
  /** Step 0. An MLP's parameters are drawn from the seed; a loaded model's are those of its file. */
  initialState(seed: number): TrainingState;
  /** One step for each batch. How steps are grouped into calls does not change a bit. */
  train(
    state: TrainingState,
    examples: Examples,
    batches: readonly Batch[],
    options: Hyperparameters & { logits?: boolean },
  ): Promise<Steps>;
  /** The first half of a step, for any rows: the gradient of `lossScale` × their mean loss. */
  backward(
    state: TrainingState,
    examples: Examples,
    batch: Batch,
    options?: { lossScale?: number },
  ): Promise<BackwardPass>;
  /** The second half of a step: the update. Both halves together equal `train`, bit for bit. */
  update(
    state: TrainingState,
    pass: BackwardPass,
    options: Hyperparameters,
  ): Promise<TrainingState>;
  /** Views of the state's parameters. */
  parametersOf(state: TrainingState): NamedTensor[];
  /** Where NaN or infinity first appears in the step from `state`, or null if it does not. */
  findNonFinite(
    state: TrainingState,
    examples: Examples,
    batch: Batch,
    options: Hyperparameters,
  ): Promise<NonFiniteTensor | null>;
  /** Logits in inference mode, rows × classes. */
  predict(state: TrainingState, features: Float32Array): Promise<Float32Array>;
  /** Logits and loss in inference mode. */
  evaluate(state: TrainingState, examples: Examples): Promise<Evaluation>;
  /** The bytes of a standard ONNX file for inference, with the state's weights inside. */
  exportModel(state: TrainingState): Uint8Array;
  /** Frees the runtime's sessions. */
  release(): Promise<void>;
}
