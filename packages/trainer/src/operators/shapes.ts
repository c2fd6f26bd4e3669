import { scalar } from "../graph/arithmetic.ts";
import { axisOf, concat, expand, gather, reshape, slice, transpose } from "../graph/shaping.ts";
import { apply, detach, integers, numbersOf, range, sizeOf, type Value } from "../graph/value.ts";
import {
  aligned,
  type Call,
  fromEnd,
  needsDynamicBatch,
  type Operators,
  type Rewrite,
} from "./operator.ts";

const toOutputShape: Rewrite = ({ inputs: [x], shapes }) => reshape(x, shapes[0]);

const axisIn = (call: Call): number => fromEnd(call, (call.attributes.axis as number) ?? 0);
const modulo = (place: number, length: number): number => ((place % length) + length) % length;
const clamp = (place: number, length: number): number => Math.max(0, Math.min(place, length - 1));

/** Where each of Pad's modes finds the value for a place outside 0 … length − 1. */
const padSources: Record<string, (place: number, length: number) => number> = {
  edge: clamp,
  wrap: modulo,
  reflect: (place, length) => length - 1 - Math.abs(modulo(place, 2 * length - 2) - length + 1),
};

function partsOf(x: Value, axis: number, lengths: readonly number[]): Value[] {
  let end = 0;
  return lengths.map((length) => {
    end += length;
    return slice(x, axis, end - length, length);
  });
}

function padAxis(x: Value, axis: number, before: number, after: number, call: Call): Value {
  if (before === 0 && after === 0) return x;
  const length = x.shape[axisOf(x, axis)];
  const source = padSources[call.attributes.mode as string];
  if (source) {
    const places = range(before + length + after).map((place) => source(place - before, length));
    return gather(x, axis, integers(places));
  }
  const fill = call.inputs[2] ?? scalar(x, 0);
  const border = (count: number) => (count > 0 ? [expand(fill, x.shape.with(axis, count))] : []);
  const kept = slice(
    x,
    axis,
    -Math.min(0, before),
    length + Math.min(0, before) + Math.min(0, after),
  );
  return concat([...border(before), kept, ...border(after)], axis);
}

/** Looks up rows of a table. As in PyTorch, the padding row is read but gets no gradient. */
function embed(table: Value, ids: Value, paddingRow: number): Value {
  const rows = gather(table, 0, ids);
  const column = reshape(ids, [...ids.shape, 1]);
  const isPadding = apply("Equal", [column, scalar(ids, paddingRow)], {}, column.shape, "bool");
  return apply("Where", [isPadding, detach(rows), rows], {}, rows.shape, rows.type);
}

export const shapes: Operators = {
  Identity: toOutputShape,
  Reshape: toOutputShape,
  Flatten: toOutputShape,
  Squeeze: toOutputShape,
  Unsqueeze: toOutputShape,
  Expand: (call) => expand(aligned(call)[0], call.shapes[0]),
  Tile: (call) =>
    numbersOf(call.inputs[1]).reduce(
      (x, repeats, axis) => concat(Array(repeats).fill(x), fromEnd(call, axis)),
      call.inputs[0],
    ),
  Transpose: ({ inputs: [x], attributes, rank }) => {
    const perm = (attributes.perm as number[]) ?? range(rank).reverse();
    const shift = x.shape.length - rank;
    return transpose(x, [...range(shift), ...perm.map((axis) => axis + shift)]);
  },
  Concat: (call) => {
    const axis = axisIn(call);
    const parts = call.inputs.map((x) =>
      expand(x, call.shapes[0].with(axis, x.shape[axisOf(x, axis)])),
    );
    return concat(parts, axis);
  },
  Split: (call) => {
    const axis = axisIn(call);
    const lengths = call.shapes.map((shape) => shape.at(axis) as number);
    return partsOf(call.inputs[0], axis, lengths);
  },
  // A sequence only passes tensors from the node that splits to the nodes that pick a part.
  SplitToSequence: (call) => {
    const [x, given] = call.inputs;
    const axis = axisOf(x, axisIn(call));
    const total = x.shape[axis];
    const sizes = given ? numbersOf(given) : [1];
    const lengths = given?.shape.length
      ? sizes
      : range(Math.ceil(total / sizes[0])).map((at) => Math.min(sizes[0], total - at * sizes[0]));
    return apply("Sequence", partsOf(x, axis, lengths));
  },
  SequenceAt: ({ inputs: [{ inputs: parts }, position], shapes }) =>
    reshape(parts[modulo(numbersOf(position)[0], parts.length)], shapes[0]),
  Slice: (call) => {
    const [starts, , axes, steps] = call.inputs.slice(1).map((bound) => bound && numbersOf(bound));
    return starts.reduce((x, start, index) => {
      const axis = fromEnd(call, axes?.[index] ?? index);
      const length = x.shape[axisOf(x, axis)];
      const first = clamp(start < 0 ? start + length : start, length);
      return slice(x, axis, first, call.shapes[0].at(axis) as number, steps?.[index]);
    }, call.inputs[0]);
  },
  Pad: (call) => {
    const [x, pads, , given] = call.inputs;
    const counts = numbersOf(pads);
    const axes = given ? numbersOf(given) : range(call.rank);
    return axes.reduce(
      (y, axis, at) => padAxis(y, fromEnd(call, axis), counts[at], counts[axes.length + at], call),
      x,
    );
  },
  Gather: (call) => {
    const [x, indices] = call.inputs;
    const axis = axisOf(x, axisIn(call));
    if (call.grouped[1] && axis > 0) throw needsDynamicBatch();
    if (call.paddingRow !== undefined) return embed(x, indices, call.paddingRow);
    if (indices.data?.length !== 1) return gather(x, axis, indices);
    // A slice's gradient is a block copy, where a gather's is scattered number by number.
    const place = modulo(numbersOf(indices)[0], x.shape[axis]);
    return reshape(slice(x, axis, place, 1), call.shapes[0]);
  },
  GatherND: ({ inputs: [x, indices], attributes, rank, shapes }) => {
    if (attributes.batch_dims) throw new Error("batch_dims is not supported");
    const [first, depth] = [x.shape.length - rank, indices.shape.at(-1) as number];
    const lengths = x.shape.slice(first, first + depth);
    const coordinates = numbersOf(indices);
    const places = range(coordinates.length / depth).map((index) =>
      lengths.reduce(
        (at, length, axis) => at * length + modulo(coordinates[index * depth + axis], length),
        0,
      ),
    );
    const joined = reshape(x, x.shape.toSpliced(first, depth, sizeOf(lengths)));
    return reshape(gather(joined, first, integers(places)), shapes[0]);
  },
};
