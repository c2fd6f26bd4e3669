import { didYouMean, InputError } from "@evaltrap/outcomes";
import type { ModelValues, Observation, Tensor, Values } from "./observation.ts";

export function checkWhole(name: string, value: number, least: number): void {
  if (Number.isSafeInteger(value) && value >= least) return;
  throw new InputError(
    "bad-value",
    `${name} must be a whole number of at least ${least}, not ${value}.`,
  );
}

export function checkWithin(
  name: string,
  value: number,
  least: number,
  most: number = Infinity,
): void {
  if (typeof value === "number" && value >= least && value <= most) return;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  throw new InputError("bad-value", `${name} must be a number ${range}, not ${value}.`);
}

export function checkNumbers(name: string, values: Values): void {
  if (isValues(values) && (values.length === 0 || typeof values[0] === "number")) return;
  throw new InputError(
    "not-numbers",
    `${name} must be a flat array of numbers, such as a Float32Array. Flatten nested arrays, await promises, and convert 64-bit integers with Array.from(values, Number).`,
  );
}

export function checkFilled(name: string, values: Values): void {
  checkNumbers(name, values);
  if (values.length === 0) throw emptyError(name);
}

export function checkTensor(name: string, { data, shape }: Tensor): void {
  if (!Array.isArray(shape) || shape.length === 0) {
    throw new InputError("bad-shape", `${name} must be { data, shape }, with at least one axis.`);
  }
  checkNumbers(`${name}.data`, data);
  for (const length of shape) checkWhole(`Each axis of ${name}`, length, 0);
  if (product(shape) !== data.length) {
    throw mismatchError(`${name} has shape [${shape.join(", ")}] but ${data.length} values.`);
  }
}

export function emptyError(name: string): InputError {
  return new InputError("empty-input", `${name} is empty, so there is nothing to measure.`);
}

export function mismatchError(message: string): InputError {
  return new InputError("mismatched-input", message);
}

/** The tensors by name; a flat array is one tensor named `all`. */
export function namedTensors(name: string, model: ModelValues): Map<string, Values> {
  const tensors = new Map(isValues(model) ? [["all", model]] : Object.entries(model ?? {}));
  if (tensors.size === 0) throw emptyError(name);
  for (const [key, values] of tensors) checkFilled(`${name} "${key}"`, values);
  return tensors;
}

/** The tensors of `model` that have the names and lengths of those in `like`, in that order. */
export function matchingTensors(
  name: string,
  model: ModelValues,
  like: ReadonlyMap<string, { length: number }>,
): Values[] {
  const tensors = namedTensors(name, model);
  return [...like].map(([key, { length }]) => {
    const values = tensors.get(key);
    if (values?.length === length) return values;
    const found = values ? `${values.length} values` : "no such tensor";
    throw mismatchError(`The gradient "${key}" has ${length} values, but ${name} has ${found}.`);
  });
}

export function product(lengths: readonly number[]): number {
  return lengths.reduce((total, length) => total * length, 1);
}

function isValues(values: ModelValues): values is Values {
  return typeof values?.length === "number";
}

const OBSERVATION_KEYS: Record<keyof Observation, true> = {
  step: true,
  summaries: true,
  inputs: true,
  labels: true,
  ids: true,
  logits: true,
  gradients: true,
  parameters: true,
  updatedParameters: true,
  learningRate: true,
  slices: true,
  exampleSquaredNorms: true,
  accumulation: true,
  activations: true,
  embeddings: true,
  classifier: true,
  validationLoss: true,
};

/** A misspelt signal would go unread, and its instrument would stay silent. */
export function checkObservation(observation: Observation): void {
  checkWhole("step", observation?.step, 1);
  for (const key in observation) {
    if (key in OBSERVATION_KEYS) continue;
    const hint = didYouMean(key, Object.keys(OBSERVATION_KEYS));
    throw new InputError("unknown-signal", `There is no signal "${key}".${hint}`);
  }
}
