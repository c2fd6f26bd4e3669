import {
  add,
  divide,
  exp,
  gemm,
  isEqual,
  matMul,
  multiply,
  scalar,
  subtract,
} from "../graph/arithmetic.ts";
import { axisOf, expand, pad, reshape, split, sum, swapAxes, transpose } from "../graph/shaping.ts";
import { apply, integers, numbersOf, range, sizeOf, type Value } from "../graph/value.ts";
import type { Pullback } from "./pullback.ts";

/** Places that tie for the extreme share its gradient equally, as in PyTorch's `amax`. */
const extreme: Pullback = ({ upstream, inputs: [x, axes], output }) => {
  const wins = isEqual(x, output);
  return [multiply(wins, divide(upstream, sum(wins, numbersOf(axes))))];
};

/** The transpose of gathering: adds each slice of `upstream` to the place it came from. */
function scatter(upstream: Value, x: Value, axis: number, indices: Value): Value {
  const [outer, inner] = [sizeOf(x.shape.slice(0, axis)), sizeOf(x.shape.slice(axis + 1))];
  const shape = [outer, sizeOf(indices.shape), inner];
  const places = expand(reshape(indices, [1, shape[1], 1]), shape);
  const zeros = expand(scalar(x, 0), [outer, x.shape[axis], inner]);
  const inputs = [zeros, places, reshape(upstream, shape)];
  return reshape(apply("ScatterElements", inputs, { axis: 1, reduction: "add" }), x.shape);
}

export const tensorPullbacks: Readonly<Record<string, Pullback>> = {
  // Y = op(A) · op(B) + C, where op transposes or not.
  Gemm: ({ upstream, inputs: [a, b], attributes }) => {
    const { transA, transB } = attributes as Record<string, number>;
    return [
      transA
        ? gemm(b, upstream, { transA: transB, transB: 1 })
        : gemm(upstream, b, { transB: 1 - transB }),
      transB
        ? gemm(upstream, a, { transA: 1, transB: transA })
        : gemm(a, upstream, { transA: 1 - transA }),
      upstream,
    ];
  },
  MatMul: ({ upstream, inputs: [a, b] }) => [
    matMul(upstream, swapAxes(b, -1, -2)),
    matMul(swapAxes(a, -1, -2), upstream),
  ],
  // An operand's gradient is the einsum with its subscripts and the result's swapped. It is
  // constant along any index that only this operand has.
  Einsum: ({ upstream, inputs, attributes }) => {
    const [left, result] = (attributes.equation as string).split("->");
    const terms = left.split(",");
    return inputs.map((x, index) => {
      const others = terms.with(index, result).join(",");
      const letters = [...terms[index]];
      const shared = letters.filter((letter) => others.includes(letter));
      const lengthOf = (letter: string): number => x.shape[letters.indexOf(letter)];
      const equation = `${others}->${shared.join("")}`;
      const share = apply(
        "Einsum",
        inputs.with(index, upstream),
        { equation },
        shared.map(lengthOf),
      );
      const kept = letters.map((letter) => (shared.includes(letter) ? lengthOf(letter) : 1));
      return expand(reshape(share, kept), x.shape);
    });
  },

  Softmax: ({ upstream, output, attributes }) => {
    const weighted = sum(multiply(upstream, output), [attributes.axis as number]);
    return [multiply(output, subtract(upstream, weighted))];
  },
  LogSoftmax: ({ upstream, output, attributes }) => [
    subtract(upstream, multiply(exp(output), sum(upstream, [attributes.axis as number]))),
  ],

  ReduceSum: ({ upstream, inputs: [x] }) => [expand(upstream, x.shape)],
  ReduceMax: extreme,
  ReduceMin: extreme,
  // As in PyTorch, the gradient of the norm of zeros is 0.
  ReduceL2: ({ upstream, inputs: [x], output }) => [
    multiply(x, divide(upstream, add(output, isEqual(output, 0)))),
  ],

  Reshape: ({ upstream, inputs: [x] }) => [reshape(upstream, x.shape)],
  Expand: ({ upstream }) => [upstream],
  Transpose: ({ upstream, attributes }) => {
    const perm = attributes.perm as number[];
    const inverse = perm.map((_, axis) => perm.indexOf(axis));
    return [transpose(upstream, inverse)];
  },
  Concat: ({ upstream, inputs, attributes }) => {
    const axis = axisOf(upstream, attributes.axis as number);
    const lengths = inputs.map((part) => part.shape[axis]);
    return split(upstream, axis, lengths);
  },
  Slice: ({ upstream, inputs: [x, ...bounds] }) => {
    const [start, , axis, step] = bounds.flatMap(numbersOf);
    const length = upstream.shape[axis];
    if (step !== 1) {
      return [scatter(upstream, x, axis, integers(range(length).map((at) => start + at * step)))];
    }
    const none = x.shape.map(() => 0);
    return [pad(upstream, none.with(axis, start), none.with(axis, x.shape[axis] - start - length))];
  },
  Gather: ({ upstream, inputs: [x, indices], attributes }) => [
    scatter(upstream, x, axisOf(x, attributes.axis as number), indices),
  ],
};
