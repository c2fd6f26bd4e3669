import { add, divide, multiply, sqrt, square, subtract } from "../graph/arithmetic.ts";
import { flatten, gather, mean, reshape, slice } from "../graph/shaping.ts";
import { integers, numbersOf, range, sizeOf, type Value } from "../graph/value.ts";
import { aligned, type Call, fromEnd, type Operators, stacked } from "./operator.ts";

/** √(variance + ε). */
function spread(variance: Value, { attributes }: Call): Value {
  return sqrt(add(variance, (attributes.epsilon as number) ?? 1e-5));
}

function standardise(x: Value, axes: readonly number[], call: Call): Value {
  const centred = subtract(x, mean(x, axes));
  return divide(centred, spread(mean(square(centred), axes), call));
}

function trailingAxes(call: Call): number[] {
  const first = fromEnd(call, (call.attributes.axis as number) ?? -1);
  return range(-first).map((offset) => first + offset);
}

/** Vectors with one number a channel, shaped to broadcast over [rows, channels, ...places]. */
function perChannel({ inputs: [x, ...vectors] }: Call): Value[] {
  const places = x.shape.slice(2).map(() => 1);
  return vectors.map((vector) => reshape(vector, [...vector.shape, ...places]));
}

function normaliseGroups(call: Call, groups: number): Value {
  const [x] = call.inputs;
  const [scale, bias] = perChannel(call);
  const stacks = x.shape[0] * groups;
  const standard = standardise(reshape(x, [stacks, sizeOf(x.shape) / stacks]), [1], call);
  // Before opset 21, GroupNormalization has one scale and bias a group, not a channel.
  const channels = integers(range(x.shape[1]).map((at) => Math.floor((at * groups) / x.shape[1])));
  const widen = (vector: Value): Value =>
    vector.shape[0] === x.shape[1] ? vector : gather(vector, 0, channels);
  return add(multiply(reshape(standard, x.shape), widen(scale)), widen(bias));
}

/** Ioffe and Szegedy (2015). As in PyTorch, the running variance takes the unbiased estimate. */
function normaliseBatch(call: Call): Value {
  const { inputs, attributes, training } = call;
  const [x] = inputs;
  const [scale, bias, runningMean, runningVariance] = perChannel(call);
  const normalise = (centred: Value, variance: Value): Value =>
    add(multiply(centred, divide(scale, spread(variance, call))), bias);
  const rows = Math.round(x.shape[0] * (training?.realShare ?? 1));
  const count = rows * sizeOf(x.shape.slice(2));
  // A single number has no variance, so a last batch of one row uses the running statistics.
  if (!training || count < 2) return normalise(subtract(x, runningMean), runningVariance);

  const axes = range(x.shape.length).filter((axis) => axis !== 1);
  const batchMean = mean(slice(x, 0, 0, rows), axes);
  const centred = subtract(x, batchMean);
  const variance = mean(square(slice(centred, 0, 0, rows)), axes);
  const momentum = (attributes.momentum as number) ?? 0.9;
  for (const [index, latest] of [batchMean, multiply(variance, count / (count - 1))].entries()) {
    const running = inputs[3 + index];
    const next = add(multiply(running, momentum), multiply(flatten(latest), 1 - momentum));
    training.update(running, next);
  }
  return normalise(centred, variance);
}

export const normalisation: Operators = {
  BatchNormalization: stacked(normaliseBatch),
  InstanceNormalization: stacked((call) => normaliseGroups(call, call.inputs[0].shape[1])),
  GroupNormalization: stacked((call) =>
    normaliseGroups(call, call.attributes.num_groups as number),
  ),
  LayerNormalization: (call) => {
    const [x, scale, bias] = aligned(call);
    const scaled = multiply(standardise(x, trailingAxes(call), call), scale);
    return bias ? add(scaled, bias) : scaled;
  },
  RMSNormalization: (call) => {
    const [x, scale] = aligned(call);
    return multiply(divide(x, spread(mean(square(x), trailingAxes(call)), call)), scale);
  },
  Dropout: ({ inputs: [x, given], training }) => {
    const [ratio] = given ? numbersOf(given) : [0.5];
    return training && ratio > 0 ? multiply(x, training.mask(x, ratio)) : x;
  },
};
