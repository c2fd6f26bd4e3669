export type Shape = readonly number[];
export type ElementType = "float32" | "float64" | "int32" | "int64" | "bool";
export type Elements = Float32Array | Float64Array | Int32Array | BigInt64Array | Uint8Array;
export type Attributes = Readonly<Record<string, number | string | readonly number[] | undefined>>;

export interface Tensor {
  type: ElementType;
  shape: Shape;
  data: Elements;
}

/** An expression over ONNX operators. Building one computes nothing, and unused ones cost nothing. */
export interface Value {
  /** An ONNX operator, or `Input`, `Constant`, or `Output` for one result of several. */
  op: string;
  inputs: readonly Value[];
  attributes: Attributes;
  type: ElementType;
  shape: Shape;
  /** The data of a `Constant`. */
  data?: Elements;
  /** The number of results, for an operator that has several. */
  resultCount?: number;
  /** The subgraph that a `Scan` runs at each step. */
  body?: Graph;
  /** Whether differentiation treats it as a constant. */
  isDetached?: boolean;
}

export interface Graph {
  inputs: readonly Value[];
  outputs: readonly Value[];
  /** Values of the enclosing graph that this one reads. */
  captured?: readonly Value[];
}

/** The length of an axis that is known only when the graph runs. */
export const ANY_LENGTH = -1;

export function sizeOf(shape: Shape): number {
  return shape.reduce((size, length) => size * length, 1);
}

export function sameShape(first: Shape, second: Shape): boolean {
  return first.length === second.length && first.every((length, axis) => length === second[axis]);
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function isFloat({ type }: { type: ElementType }): boolean {
  return type === "float32" || type === "float64";
}

export function input(type: ElementType, shape: Shape): Value {
  return { op: "Input", inputs: [], attributes: {}, type, shape };
}

export function constant(tensor: Tensor): Value {
  return { op: "Constant", inputs: [], attributes: {}, ...tensor };
}

export function literal(type: ElementType, shape: Shape, numbers: ArrayLike<number>): Value {
  const arrays = {
    float32: () => Float32Array.from(numbers),
    float64: () => Float64Array.from(numbers),
    int32: () => Int32Array.from(numbers),
    int64: () => BigInt64Array.from(Array.from(numbers, BigInt)),
    bool: () => Uint8Array.from(numbers),
  };
  return constant({ type, shape, data: arrays[type]() });
}

export function filled(type: ElementType, shape: Shape, number: number): Value {
  return literal(type, shape, new Float64Array(sizeOf(shape)).fill(number));
}

export function integers(numbers: readonly number[]): Value {
  return literal("int64", [numbers.length], numbers);
}

/** The elements of a constant. */
export function numbersOf({ data }: Value): number[] {
  if (!data) throw new Error("an input that has to be constant depends on the data");
  return Array.from<number | bigint, number>(data, Number);
}

/** An operator's result, by default with the shape and type of its first input. */
export function apply(
  op: string,
  inputs: readonly Value[],
  attributes: Attributes = {},
  shape: Shape = inputs[0].shape,
  type: ElementType = inputs[0].type,
): Value {
  return { op, inputs, attributes, type, shape };
}

/** The same numbers, through which no gradient passes. */
export function detach(x: Value): Value {
  return x.data ? x : { ...apply("Identity", [x]), isDetached: true };
}

/** The results of an operator that has several. */
export function resultsOf(node: Value, kinds: readonly Pick<Value, "type" | "shape">[]): Value[] {
  const source = { ...node, resultCount: kinds.length };
  return kinds.map(({ shape, type }, index) => apply("Output", [source], { index }, shape, type));
}

/** Everything that the outputs depend on, each value after its inputs. */
export function inOrder(outputs: readonly Value[]): Value[] {
  const ordered = new Set<Value>();
  const pending = outputs.toReversed();
  while (pending.length > 0) {
    const value = pending[pending.length - 1];
    const needs = [...value.inputs, ...(value.body?.captured ?? [])];
    const missing = needs.filter((needed) => !ordered.has(needed));
    if (missing.length > 0) pending.push(...missing.reverse());
    else ordered.add(pending.pop() as Value);
  }
  return [...ordered];
}
