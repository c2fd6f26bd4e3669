import { InputError } from "@evaltrap/outcomes";
import { cast } from "../graph/arithmetic.ts";
import { attributesOf, ELEMENT_CODES } from "../graph/protos.ts";
import { concat, gather, reshape, slice } from "../graph/shaping.ts";
import {
  constant,
  detach,
  filled,
  input,
  integers,
  literal,
  range,
  sizeOf,
  type Tensor,
  type Value,
} from "../graph/value.ts";
import { describeNode, type Network, valueInputs } from "../model/model.ts";
import type { Sample } from "../model/probe.ts";
import { operators } from "../operators/index.ts";
import type { TrainingMode } from "../operators/operator.ts";

export interface Sources {
  /** Rows × features. */
  features: Value;
  /** In the order of the network's lists. */
  parameters: readonly Value[];
  statistics: readonly Value[];
}

export interface Mask {
  value: Value;
  ratio: number;
}

export interface Forward {
  /** The model's tensors by name, where possible with one real row for each leading place. */
  tensor(name: string): Value;
  /** Further inputs, for dropout. */
  masks: Mask[];
  /** The running statistics after this batch. */
  statistics: Value[];
}

/** The model as an expression in operators that have gradient rules, for one number of rows. */
export function forward(
  network: Network,
  sample: Sample,
  { features, parameters, statistics }: Sources,
  mode: "training" | "inference",
): Forward {
  const [rows] = features.shape;
  const [groupRows] = (sample.get(network.input) as Tensor).shape;
  const groups = Math.ceil(rows / groupRows);
  const grouped = new Set(groups > 1 ? [network.input] : []);
  const shapeOf = (name: string): number[] => [
    ...(grouped.has(name) ? [groups] : []),
    ...(sample.get(name)?.shape ?? []),
  ];
  // The last group is filled up with repeated rows, which cannot overflow where zeros might.
  const repeats = integers(range(groups * groupRows).map((row) => row % rows));
  const whole = rows % groupRows === 0 ? features : gather(features, 0, repeats);
  const typed = network.inputType === "float32" ? whole : cast(whole, network.inputType);
  const values = new Map([
    [network.input, reshape(typed, shapeOf(network.input))],
    ...network.parameters.map(({ name }, index) => [name, parameters[index]] as const),
    ...network.statistics.map(({ name }, index) => [name, statistics[index]] as const),
  ]);

  function read(name: string): Value | undefined {
    const tensor = sample.get(name);
    if (values.has(name) || !tensor) return values.get(name);
    const { data, shape } = tensor;
    return data instanceof Float32Array ? literal(features.type, shape, data) : constant(tensor);
  }

  const masks: Mask[] = [];
  const updates = new Map<Value, Value>();
  const training: TrainingMode = {
    realShare: rows / (groups * groupRows),
    update: (statistic, next) => updates.set(statistic, next),
    mask({ type, shape }, ratio) {
      const value = input(type, shape);
      masks.push({ value, ratio });
      return value;
    },
  };

  for (const node of network.nodes) {
    const inputs = node.input.map(read) as Value[];
    for (const slot of network.detached.get(node) ?? []) inputs[slot] = detach(inputs[slot]);
    const isGrouped = valueInputs(node).map((name) => grouped.has(name));
    if (isGrouped.includes(true)) for (const name of node.output) grouped.add(name);
    const { type } = sample.get(node.output[0]) ?? features;
    try {
      if (!(type in ELEMENT_CODES)) throw new Error(`it computes in ${type}; export it in float32`);
      const results = operators[node.opType]({
        op: node.opType,
        inputs,
        attributes: attributesOf(node),
        shapes: node.output.map(shapeOf),
        type: type === "float32" ? features.type : type,
        rank: inputs[0].shape.length - Number(isGrouped[0]),
        grouped: isGrouped,
        paddingRow: network.paddingRows.get(node),
        training: mode === "training" ? training : undefined,
      });
      for (const [index, value] of [results].flat().entries())
        values.set(node.output[index], value);
    } catch (cause) {
      const message = `Cannot train through ${describeNode(node)}: ${(cause as Error).message}.`;
      throw new InputError("unsupported-operator", message, { cause });
    }
  }

  function tensor(name: string): Value {
    const value = values.get(name) as Value;
    const [leading = 1, ...rest] = sample.get(name)?.shape ?? [];
    const joined = reshape(value, [(grouped.has(name) ? groups : 1) * leading, ...rest]);
    return leading === groupRows ? slice(joined, 0, 0, rows) : joined;
  }

  return {
    tensor,
    masks,
    statistics: statistics.map((statistic) => updates.get(statistic) ?? statistic),
  };
}

/** Rows × classes. Under softmax, the logits (0, z) give the second class sigmoid(z). */
export function logitsOf(network: Network, { tensor }: Forward): Value {
  const output = tensor(network.logits);
  const [rows, ...rest] = output.shape;
  const logits = reshape(output, [rows, sizeOf(rest)]);
  return sizeOf(rest) === 1 ? concat([filled(logits.type, [rows, 1], 0), logits], 1) : logits;
}
