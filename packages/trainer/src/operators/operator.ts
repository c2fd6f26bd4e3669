import { reshape } from "../graph/shaping.ts";
import type { Attributes, ElementType, Shape, Value } from "../graph/value.ts";

/**
 * One node of a model, about to be rewritten in operators that have a gradient rule.
 *
 * A model with a fixed batch size runs on several groups of that many rows at once. Each tensor
 * that depends on the rows then has one more axis, in front, that counts the groups. Rewrites
 * count axes from the end, so most of them never notice.
 */
export interface Call {
  op: string;
  /** An optional input that the node leaves out is undefined. */
  inputs: readonly Value[];
  attributes: Attributes;
  /** The shape of each output, with the group axis if there is one. */
  shapes: readonly Shape[];
  type: ElementType;
  /** The first input's rank in the model. */
  rank: number;
  /** Whether each input has the group axis. */
  grouped: readonly boolean[];
  /** For an embedding, the row that gets no gradient. */
  paddingRow?: number;
  /** Absent in inference. */
  training?: TrainingMode;
}

export interface TrainingMode {
  /** The share of the leading axis that holds real rows, not those that fill up the last group. */
  realShare: number;
  /** A fresh input that holds 0 with probability `ratio`, and otherwise 1 / (1 − ratio). */
  mask(like: Value, ratio: number): Value;
  /** Gives a running statistic its value for the next step. */
  update(statistic: Value, next: Value): void;
}

export type Rewrite = (call: Call) => Value | readonly Value[];
export type Operators = Readonly<Record<string, Rewrite>>;

/** An axis of the first input, counted from the end. */
export function fromEnd({ rank }: Call, axis: number): number {
  return axis < 0 ? axis : axis - rank;
}

/** The inputs, with any group axis moved out to where broadcasting to `rank` lines it up. */
export function aligned(
  { inputs, grouped, shapes }: Call,
  rank: number = shapes[0].length,
): Value[] {
  return inputs.map((x, index) => {
    if (!grouped[index]) return x;
    return reshape(x, x.shape.toSpliced(1, 0, ...Array(rank - x.shape.length).fill(1)));
  });
}

/** For an operator whose first input is a stack of examples: the groups join that stack. */
export function stacked(rewrite: (call: Call) => Value): Rewrite {
  const join = ([groups, rows, ...rest]: Shape): Shape => [groups * rows, ...rest];
  return (call) => {
    const { inputs, shapes, grouped } = call;
    if (grouped.slice(1).includes(true)) throw needsDynamicBatch();
    if (!grouped[0]) return rewrite(call);
    const joined = inputs.with(0, reshape(inputs[0], join(inputs[0].shape)));
    return reshape(rewrite({ ...call, inputs: joined, shapes: [join(shapes[0])] }), shapes[0]);
  };
}

export function needsDynamicBatch(): Error {
  return new Error("this use of it needs a model exported with a dynamic batch size");
}
