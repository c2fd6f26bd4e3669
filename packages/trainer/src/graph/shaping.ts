import { multiply } from "./arithmetic.ts";
import {
  apply,
  filled,
  integers,
  range,
  resultsOf,
  type Shape,
  sameShape,
  sizeOf,
  type Value,
} from "./value.ts";

// Negative axes count from the end, as in ONNX.

export function axisOf(x: Value, axis: number): number {
  return axis < 0 ? axis + x.shape.length : axis;
}

export function reshape(x: Value, shape: Shape): Value {
  if (sameShape(x.shape, shape)) return x;
  return apply("Reshape", [x, integers(shape)], {}, shape);
}

export function flatten(x: Value): Value {
  return reshape(x, [sizeOf(x.shape)]);
}

export function expand(x: Value, shape: Shape): Value {
  return sameShape(x.shape, shape) ? x : apply("Expand", [x, integers(shape)], {}, shape);
}

export function transpose(x: Value, perm: readonly number[]): Value {
  const shape = perm.map((axis) => x.shape[axis]);
  return apply("Transpose", [x], { perm }, shape);
}

export function swapAxes(x: Value, first: number, second: number): Value {
  const [from, to] = [axisOf(x, first), axisOf(x, second)];
  return from === to ? x : transpose(x, range(x.shape.length).with(from, to).with(to, from));
}

export function concat(parts: readonly Value[], axis: number): Value {
  if (parts.length === 1) return parts[0];
  const length = parts.reduce((total, part) => total + part.shape[axisOf(part, axis)], 0);
  return apply("Concat", parts, { axis }, parts[0].shape.with(axis, length));
}

export function split(x: Value, axis: number, lengths: readonly number[]): Value[] {
  if (lengths.length === 1) return [x];
  const kinds = lengths.map((length) => ({ type: x.type, shape: x.shape.with(axis, length) }));
  return resultsOf(apply("Split", [x, integers(lengths)], { axis }), kinds);
}

/** Slices `length` positions along one axis, `step` apart. */
export function slice(x: Value, axis: number, start: number, length: number, step = 1): Value {
  if (step === 1 && length === x.shape.at(axis)) return x;
  const end = start + length * step;
  // ONNX reads an end of −1 as the last position, not as the one before the first.
  const bounds = [start, end < 0 ? -(2 ** 31) : end, axisOf(x, axis), step];
  const inputs = [x, ...bounds.map((bound) => integers([bound]))];
  return apply("Slice", inputs, {}, x.shape.with(axis, length));
}

export function gather(x: Value, axis: number, indices: Value): Value {
  const shape = x.shape.toSpliced(axisOf(x, axis), 1, ...indices.shape);
  return apply("Gather", [x, indices], { axis }, shape);
}

/** Zeros before and after each axis; a negative count crops. */
export function pad(x: Value, before: readonly number[], after: readonly number[]): Value {
  const pads = [...before, ...after];
  const shape = x.shape.map((length, axis) => before[axis] + length + after[axis]);
  return pads.some(Boolean) ? apply("Pad", [x, integers(pads)], {}, shape) : x;
}

/** Reduced axes stay, with length 1. */
export function reduce(op: string, x: Value, axes: readonly number[]): Value {
  const reduced = axes.map((axis) => axisOf(x, axis));
  const shape = x.shape.map((length, axis) => (reduced.includes(axis) ? 1 : length));
  return sameShape(x.shape, shape) ? x : apply(op, [x, integers(reduced)], {}, shape);
}

export function sum(x: Value, axes: readonly number[]): Value {
  return reduce("ReduceSum", x, axes);
}

export function mean(x: Value, axes: readonly number[]): Value {
  const total = sum(x, axes);
  return multiply(total, sizeOf(total.shape) / sizeOf(x.shape));
}

/** Undoes broadcasting: sums over the axes along which `shape` was stretched. */
export function sumTo(x: Value, shape: Shape): Value {
  const size = sizeOf(shape);
  const rows = sizeOf(x.shape) / size;
  if (sizeOf(x.shape) === size) return reshape(x, shape);
  const rank = x.shape.length;
  const axes = range(rank).filter((axis) => (shape.at(axis - rank) ?? 1) === 1);
  if (axes.some((axis, index) => axis !== index)) return reshape(sum(x, axes), shape);
  // Over leading axes, a product with ones is several times as fast as the runtime's ReduceSum.
  const total = apply("MatMul", [filled(x.type, [rows], 1), reshape(x, [rows, size])], {}, [size]);
  return reshape(total, shape);
}
