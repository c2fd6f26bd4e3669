import type { Warning } from "@evaltrap/outcomes";
import type { GraphProto, ModelProto, NodeProto } from "onnx-buf";
import type { ElementType } from "../graph/value.ts";

export interface TensorInfo {
  name: string;
  shape: readonly number[];
}

/** A classifier that can be trained. Make one with `createMlp`, `parseModel` or `loadModel`. */
export interface Model {
  /** The shape of one row, without the batch axis. */
  readonly inputShape: readonly number[];
  /** How many numbers make a row. */
  readonly features: number;
  /** The tensors that training changes. */
  readonly parameters: readonly TensorInfo[];
  /**
   * For each feature, the whole numbers that it may hold if it is a token id, and otherwise null.
   * Ids must reach the model unscaled. Absent if the model reads none.
   */
  readonly tokenIds?: readonly ({ least: number; most: number } | null)[];
  /**
   * Rises when a release trains this same model to other weights, so a run saved under another
   * version must not be continued. Absent means 1. It is 2 for a model with token ids, a detached
   * tensor, a padding row, or shared or buffer weights that its exporter copied or renamed.
   */
  readonly trainingVersion?: number;
}

/** What the rest of this package knows about a model. */
export interface Network extends Model {
  /** In inference form, with all its weights inside. */
  proto: ModelProto & { graph: GraphProto };
  input: string;
  inputType: ElementType;
  /** The tensor that the loss reads: the output, or what a final softmax or sigmoid reads. */
  logits: string;
  /** The batch size, if the file fixes it. */
  fixedRows?: number;
  statistics: readonly TensorInfo[];
  /** The nodes on the way to the logits whose results vary with the rows or the weights. */
  nodes: readonly NodeProto[];
  /** The inputs of each node, by index, through which no gradient passes. */
  detached: ReadonlyMap<NodeProto, readonly number[]>;
  /** For an embedding's `Gather`, the row that gets no gradient from it. */
  paddingRows: ReadonlyMap<NodeProto, number>;
  activations: readonly { name: string; isConvolved: boolean }[];
  warnings: readonly Warning[];
  initialParameters(seed: number): Float32Array;
  initialStatistics(): Float32Array;
}

export function describeNode({ opType, name, output }: NodeProto): string {
  return `${opType} (node "${name || output[0]}")`;
}

/** The inputs whose elements a node reads, as opposed to their shape or type alone. */
export function valueInputs({ opType, input }: NodeProto): string[] {
  if (opType === "Shape" || opType === "Size") return [];
  return opType === "CastLike" ? input.slice(0, 1) : input;
}

/** The outputs that the runtime can hand back: tensors, not sequences. */
export function tensorOutputs({ opType, output }: NodeProto): string[] {
  return opType === "SplitToSequence" ? [] : output;
}
