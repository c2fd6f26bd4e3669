import { attributesOf } from "../src/graph/protos.ts";
import { floats, integers, node } from "./helpers.ts";

/**
 * Each case is a small model. `h`, which has the given shape, depends on both the rows and a
 * parameter; tensors named `w…` are further parameters, and the rest are constants.
 */
const cases = [];

function several(shape, nodes, tensors = {}, options = {}) {
  cases.push({
    name: nodes.map(({ opType }) => opType).join(" → "),
    shape,
    nodes,
    tensors,
    ...options,
  });
}

/** One node that reads `h` and then `tensors`. */
function single(op, shape, attributes = {}, tensors = {}, options = {}) {
  several(shape, [node(op, ["h", ...Object.keys(tensors)], ["y"], attributes)], tensors, options);
}

const scalar = (number) => floats([], [number]);
const MATRIX = [2, 3];
const CUBE = [2, 3, 4];
const IMAGES = [2, 4, 6, 5];

for (const op of [
  "Neg",
  "Abs",
  "Exp",
  "Sin",
  "Cos",
  "Erf",
  "Relu",
  "Sigmoid",
  "Tanh",
  "Softplus",
]) {
  single(op, CUBE);
}
for (const op of ["Softsign", "Mish", "HardSwish", "HardSigmoid", "Selu", "Gelu", "Identity"]) {
  single(op, CUBE);
}
for (const op of ["LeakyRelu", "Elu", "Celu", "HardSigmoid"]) single(op, CUBE, { alpha: 0.7 });
for (const op of ["Sqrt", "Log", "Reciprocal"]) {
  several(MATRIX, [node("Exp", ["h"], ["p"]), node(op, ["p"], ["y"])]);
}
for (const op of ["Sign", "Floor", "Ceil", "Round"]) {
  several(MATRIX, [node(op, ["h"], ["s"]), node("Mul", ["s", "h"], ["y"])]);
}
single("Gelu", CUBE, { approximate: "tanh" });
single("Swish", CUBE, { alpha: 1.5 }, {}, { opset: 24 });
single("PRelu", CUBE, {}, { w: floats([3, 1]) });
single("Clip", CUBE, {}, { low: scalar(-0.4), high: scalar(0.6) });
single("Clip", CUBE, {}, { low: scalar(0) });
several(
  CUBE,
  [
    node("ReduceMean", ["w"], ["low"], { keepdims: 0 }),
    node("Add", ["low", "one"], ["high"]),
    node("Clip", ["h", "low", "high"], ["y"]),
  ],
  { w: floats([2], [-0.3, -0.5]), one: scalar(1) },
);

for (const op of ["Add", "Sub", "Mul", "Max", "Min", "Sum"]) {
  single(op, [2, 1, 4], {}, { w: floats([3, 1]) });
  single(op, MATRIX, {}, { w: floats([4, 1, 3]) });
}
single("Div", CUBE, {}, { w: floats([4], [1, -2, 3, 0.8]) });
single("Pow", CUBE, {}, { two: scalar(2) });
single("Pow", CUBE, {}, { three: integers([3], []) });
several(MATRIX, [node("Exp", ["h"], ["p"]), node("Pow", ["p", "w"], ["y"])], { w: floats([3]) });
several(
  MATRIX,
  [node("Cast", ["h"], ["d"], { to: 11 }), node("CastLike", ["d", "h"], ["y"])],
  {},
  { type: "float32" },
);
const choose = node("Where", ["c", "h", "w"], ["y"]);
for (const op of ["Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual"]) {
  several(CUBE, [node(op, ["h", "w"], ["c"]), choose], { w: floats([4]) });
}
for (const op of ["And", "Or"]) {
  const tests = [
    node("IsNaN", ["h"], ["a"]),
    node("IsInf", ["h"], ["b"]),
    node("Not", ["b"], ["n"]),
  ];
  several(CUBE, [...tests, node(op, ["a", "n"], ["c"]), choose], { w: floats([4]) });
}

for (const transA of [0, 1]) {
  for (const transB of [0, 1]) {
    const w = floats(transB ? [4, 3 - transA] : [3 - transA, 4]);
    single("Gemm", MATRIX, { transA, transB, alpha: 0.5, beta: 2 }, { w, wBias: floats([4]) });
  }
}
single("Gemm", MATRIX, {}, { w: floats([3, 4]), wBias: floats([2, 1]) });
several(MATRIX, [node("Gemm", ["h", "h"], ["y"], { transB: 1 })]);
for (const shape of [[4], [4, 5], [2, 4, 5], [3, 1, 4, 2]])
  single("MatMul", CUBE, {}, { w: floats(shape) });
for (const shape of [[3], [5, 3]])
  several(CUBE, [node("MatMul", ["w", "h"], ["y"])], { w: floats(shape) });
several([2, 3, 3], [node("MatMul", ["h", "h"], ["y"])]);
several(CUBE, [node("Einsum", ["h", "h"], ["y"], { equation: "bqd, bkd -> bqk" })]);
single("Einsum", CUBE, { equation: "btd,de->be" }, { w: floats([4, 2]) });
for (const [attributes, tensors] of [
  [{ is_causal: 1 }, {}],
  [{}, { w: floats([3, 3]) }],
  [{}, { mask: { type: "bool", shape: [3, 3], data: Uint8Array.of(1, 0, 1, 1, 1, 0, 0, 0, 1) } }],
]) {
  const attention = node("Attention", ["h", "h", "h", ...Object.keys(tensors)], ["y"], attributes);
  several([2, 2, 3, 4], [attention], tensors, { opset: 23 });
}

for (const op of ["Softmax", "LogSoftmax"]) {
  for (const axis of [1, undefined]) single(op, CUBE, { axis });
}
for (const kind of ["Sum", "Mean", "Max", "Min", "SumSquare", "L1", "L2", "LogSumExp"]) {
  single(`Reduce${kind}`, CUBE, { keepdims: 0 }, { axes: integers([0, -1]) });
  single(`Reduce${kind}`, [2, 1], {}, { axes: integers([1]) });
}
single("ReduceMean", CUBE, { axes: [1] }, {}, { opset: 17 });
single("ReduceSum", CUBE);

const channels = { wScale: floats([4]), wBias: floats([4], [1, 2, 3, 4]) };
single(
  "LayerNormalization",
  CUBE,
  { axis: 1, epsilon: 0.1 },
  { wScale: floats([3, 4]), wBias: floats([3, 4]) },
);
single("LayerNormalization", CUBE, {}, { wScale: floats([4]) });
single("RMSNormalization", CUBE, {}, { wScale: floats([4]) }, { opset: 23 });
single("InstanceNormalization", IMAGES, {}, channels);
single("GroupNormalization", IMAGES, { num_groups: 2 }, channels);
for (const shape of [[3, 4], IMAGES]) {
  const running = { mean: floats([4]), variance: floats([4], [1, 2, 0.5, 3]) };
  single("BatchNormalization", shape, {}, { ...channels, ...running });
}
single("Dropout", CUBE, {}, { ratio: scalar(0.3) });

for (const [attributes, kernel] of [
  [{}, [3, 4, 3, 2]],
  [{ pads: [1, 1, 1, 1] }, [3, 4, 3, 3]],
  [{ pads: [3, 0, 1, 2], dilations: [1, 2], group: 2 }, [6, 2, 3, 2]],
  [{ pads: [1, 0, 2, 1], strides: [2, 3], dilations: [2, 1] }, [3, 4, 2, 3]],
  [{ strides: [3, 2], group: 4 }, [4, 1, 2, 2]],
  [{ auto_pad: "SAME_UPPER" }, [3, 4, 2, 4]],
  [{ auto_pad: "SAME_LOWER", strides: [2, 2] }, [3, 4, 3, 2]],
]) {
  single("Conv", IMAGES, attributes, { w: floats(kernel), wBias: floats([kernel[0]]) });
}
single("Conv", CUBE, { pads: [1, 1] }, { w: floats([2, 3, 3]) });
single("Conv", [2, 1, 3, 4, 3], {}, { w: floats([2, 1, 2, 2, 2]) });
for (const window of [
  { kernel_shape: [2, 2], strides: [2, 2] },
  { kernel_shape: [3, 2], pads: [1, 0, 1, 1] },
  { kernel_shape: [3, 2], strides: [2, 2], pads: [1, 0, 1, 0], ceil_mode: 1 },
  { kernel_shape: [2, 2], dilations: [2, 1] },
  { kernel_shape: [2, 3], auto_pad: "SAME_UPPER" },
]) {
  single("MaxPool", IMAGES, window);
  for (const count_include_pad of [0, 1])
    single("AveragePool", IMAGES, { ...window, count_include_pad });
}
single("MaxPool", CUBE, { kernel_shape: [2], strides: [2] });
several(IMAGES, [
  node("Relu", ["h"], ["r"]),
  node("MaxPool", ["r"], ["y"], { kernel_shape: [2, 2] }),
]);
single("GlobalAveragePool", IMAGES);
single("GlobalMaxPool", IMAGES);

single("Reshape", CUBE, {}, { shape: integers([0, 2, -1]) });
single("Flatten", CUBE, { axis: 2 });
single("Squeeze", [2, 1, 3], {}, { axes: integers([1]) });
single("Unsqueeze", MATRIX, {}, { axes: integers([0, -1]) });
single("Expand", [2, 1], {}, { shape: integers([3, 1, 4]) });
single("Tile", MATRIX, {}, { repeats: integers([2, 3]) });
single("Transpose", CUBE, { perm: [1, 2, 0] });
single("Transpose", CUBE);
single("Concat", CUBE, { axis: 1 }, { w: floats([2, 1, 4]) });
several(
  [2, 5],
  [
    node("Split", ["h"], ["a", "b", "c"], { axis: 1, num_outputs: 3 }),
    node("Mul", ["a", "c"], ["y"]),
  ],
);
for (const [split, keepdims] of [
  [integers([2], []), 1],
  [integers([1, 4]), 1],
  [undefined, 0],
]) {
  const nodes = [
    node("SplitToSequence", split ? ["h", "split"] : ["h"], ["parts"], { axis: 1, keepdims }),
    node("SequenceAt", ["parts", "last"], ["y"]),
  ];
  several([2, 5], nodes, { last: integers([-1], []), ...(split && { split }) });
}
single("Slice", CUBE, {}, { starts: integers([1, -2]), ends: integers([9, 3]) });
single(
  "Slice",
  CUBE,
  {},
  {
    starts: integers([9, 0]),
    ends: integers([-99, 3]),
    axes: integers([2, 1]),
    steps: integers([-1, 2]),
  },
);
for (const mode of ["constant", "reflect", "edge", "wrap"]) {
  single("Pad", CUBE, { mode }, { pads: integers([0, 1, 2, 0, 2, 0]) });
}
single("Pad", CUBE, {}, { pads: integers([-1, 2]), value: scalar(3), axes: integers([-1]) });
single("Gather", CUBE, { axis: 1 }, { indices: integers([2, 0, -1, 2], [2, 2]) });
single("Gather", CUBE, { axis: -1 }, { indices: integers([-2], []) });
single("GatherND", CUBE, {}, { indices: integers([1, 2, 0, -1, 1, 2], [3, 2]) });
several(
  MATRIX,
  [
    node("Sign", ["h"], ["s"]),
    node("Cast", ["s"], ["tokens"], { to: 7 }),
    node("Gather", ["w", "tokens"], ["y"]),
  ],
  { w: floats([3, 2]) },
);

single(
  "GroupNormalization",
  IMAGES,
  { num_groups: 2 },
  { wScale: floats([2]), wBias: floats([2]) },
  { opset: 18 },
);
several(
  MATRIX,
  [
    node("Cast", ["h"], ["i"], { to: 7 }),
    node("Clip", ["i", "zero"], ["c"]),
    node("Cast", ["c"], ["f"], { to: 1 }),
    node("Mul", ["f", "h"], ["y"]),
  ],
  { zero: integers([0], []) },
);

// The forms of opset 13: axes as attributes, and the older versions of windows and normalisation.
const OLDEST = { opset: 13 };
for (const kind of ["Mean", "Max", "Min", "SumSquare", "L1", "L2", "LogSumExp"]) {
  single(`Reduce${kind}`, CUBE, { axes: [0, -1], keepdims: 0 }, {}, OLDEST);
}
const sum = node("Add", ["a", "b"], ["y"]);
several(CUBE, [node("Split", ["h"], ["a", "b"], { axis: -1 }), sum], {}, OLDEST);
several(
  CUBE,
  [node("Split", ["h", "sizes"], ["a", "b"], { axis: 1 }), sum],
  { sizes: integers([1, 2]) },
  OLDEST,
);
const SINCE_13 = /^(\w+Pool|Conv|BatchNormalization|(Log)?Softmax|ReduceSum|Dropout|Reshape|Pad)$/;
for (const example of cases.filter(({ name, opset }) => SINCE_13.test(name) && !opset)) {
  const { name, nodes, tensors } = example;
  const attributes = attributesOf(nodes[0]);
  const isNewer =
    (name === "AveragePool" && attributes.dilations) ||
    (name === "Pad" && (attributes.mode === "wrap" || tensors.axes));
  if (!isNewer) cases.push({ ...example, ...OLDEST, name: `${name} in opset 13` });
}

export { cases };
