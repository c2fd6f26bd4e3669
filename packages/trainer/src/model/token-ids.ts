import type { Warning } from "@evaltrap/outcomes";
import type { GraphProto, NodeProto } from "onnx-buf";
import { attributesOf, ELEMENT_CODES, integersOf } from "../graph/protos.ts";
import { range, type Shape, sizeOf } from "../graph/value.ts";
import { describeNode, type Model, valueInputs } from "./model.ts";
import type { Signature } from "./signature.ts";
import type { Wiring } from "./wiring.ts";

/** Rows are float32, which holds every whole number up to this one. */
const LARGEST_EXACT = 2 ** 24;
const KEEPS_ORDER = ["Identity", "Cast", "Reshape", "Flatten", "Squeeze", "Unsqueeze"];
const MOVES = [...KEEPS_ORDER, "Transpose", "Expand", "Concat"];
const SELECTS = ["Gather", "Slice", "Split"];
const INTEGER_ARITHMETIC = ["Add", "Sub", "Mul", "Div", "Clip", "Min", "Max", "Abs", "Where"];

/** Which of a row's features a tensor holds. */
interface Trace {
  features: number[];
  /** How they are laid out after the batch axis. Unknown once the tensor is reshaped. */
  shape?: Shape;
  isInteger: boolean;
  /** False after arithmetic, such as adding an offset for each column. */
  isUnchanged: boolean;
}

/** Follows the features, through selections and casts, to the embeddings that they index. */
export function findTokenIds(
  graph: GraphProto,
  wiring: Wiring,
  { input, inputShape, inputType }: Signature,
  source: string,
): { tokenIds: Model["tokenIds"]; warnings: Warning[] } {
  const stored = new Map(graph.initializer.map((tensor) => [tensor.name, tensor]));
  const fromRows = wiring.downstream([input]);
  const isInteger = inputType !== "float32";
  const features = range(sizeOf(inputShape));
  const anyWhole = { least: -LARGEST_EXACT, most: LARGEST_EXACT };
  const ranges = features.map(() => (isInteger ? anyWhole : null));
  const traces = new Map<string, Trace>();
  traces.set(input, { features, shape: inputShape, isInteger, isUnchanged: true });

  function constant(name = ""): number[] | undefined {
    const node = wiring.producer(name);
    if (node && KEEPS_ORDER.includes(node.opType)) return constant(node.input[0]);
    if (node && node.opType !== "Constant") return undefined;
    const tensor = stored.get(name) ?? node?.attribute[0]?.t;
    if (tensor) return integersOf(tensor);
    const { value_int: one, value_ints: several } = node ? attributesOf(node) : {};
    return one === undefined ? (several as number[] | undefined) : [one as number];
  }

  let untraced: NodeProto | undefined;
  for (const node of graph.node) {
    const [table, indices] = node.input;
    if (node.opType === "Gather" && fromRows.has(indices) && !fromRows.has(table)) {
      const trace = traces.get(indices);
      if (!trace && !isInteger) untraced ??= node;
      const length = stored.get(table)?.dims.at((attributesOf(node).axis as number) ?? 0);
      for (const feature of trace?.features ?? []) {
        const known = ranges[feature] ?? anyWhole;
        const most = Math.min(known.most, Number(length) - 1);
        ranges[feature] = trace?.isUnchanged && length ? { least: 0, most } : known;
      }
    } else {
      // The condition of a `Where` gives none of its result's values.
      const read = valueInputs(node).slice(node.opType === "Where" ? 1 : 0);
      const sources = read.filter((name) => fromRows.has(name)).map((name) => traces.get(name));
      if (sources.length === 0 || !sources.every((trace) => trace !== undefined)) continue;
      for (const [index, trace] of follow(node, sources, constant).entries()) {
        traces.set(node.output[index], trace);
      }
    }
  }

  const tokenIds = ranges.some(Boolean) ? ranges : undefined;
  if (!untraced) return { tokenIds, warnings: [] };
  const message = `${source} computes the indices of ${describeNode(untraced)} from its input, so it is unclear which features are token ids. If any are, turn scaling off.`;
  return { tokenIds, warnings: [{ code: "token-ids-unclear", message }] };
}

type Constants = (name?: string) => number[] | undefined;

/** The traces of a node's outputs; none if they are no longer the features themselves. */
function follow(node: NodeProto, sources: readonly Trace[], constant: Constants): Trace[] {
  const { opType } = node;
  const [first] = sources;
  if (opType === "Identity") return [first];
  if (opType === "Cast") {
    const { to } = attributesOf(node);
    if (to === ELEMENT_CODES.bool) return [];
    return [{ ...first, isInteger: to === ELEMENT_CODES.int64 || to === ELEMENT_CODES.int32 }];
  }
  if (SELECTS.includes(opType)) return sources.length > 1 ? [] : select(node, first, constant);
  const isArithmetic = first.isInteger && INTEGER_ARITHMETIC.includes(opType);
  if (!isArithmetic && !MOVES.includes(opType)) return [];
  return [
    {
      features: [...new Set(sources.flatMap(({ features }) => features))],
      shape: isArithmetic && sources.length === 1 ? first.shape : undefined,
      isInteger: first.isInteger,
      isUnchanged: !isArithmetic && sources.every(({ isUnchanged }) => isUnchanged),
    },
  ];
}

/** The features that a `Gather`, `Slice` or `Split` picks along one axis. */
function select(node: NodeProto, trace: Trace, constant: Constants): Trace[] {
  const { shape, features } = trace;
  const [first, ends, axes, steps] = node.input.slice(1).map(constant);
  const isSlice = node.opType === "Slice";
  const given = isSlice ? axes?.[0] : ((attributesOf(node).axis as number) ?? 0);
  if (!shape || given === undefined || (isSlice && axes?.length !== 1)) return [];
  const axis = (given < 0 ? given + shape.length + 1 : given) - 1;
  // x[:, 1:] can start with a slice of all rows.
  if (axis < 0) return isSlice ? [trace] : [];
  if (axis >= shape.length) return [];

  const all = range(shape[axis]);
  let parts: number[][] = [];
  if (node.opType === "Gather" && first) {
    parts = [first.map((place) => (place < 0 ? place + all.length : place))];
  } else if (isSlice && first && ends) {
    const step = node.input[4] ? (steps?.[0] ?? 0) : 1;
    if (step > 0) parts = [all.slice(first[0], ends[0]).filter((_, at) => at % step === 0)];
  } else if (node.opType === "Split" && (first || !node.input[1])) {
    const even = Math.ceil(all.length / node.output.length);
    parts = node.output.map((_, part) => all.splice(0, first?.[part] ?? even));
  }
  const inner = sizeOf(shape.slice(axis + 1));
  return parts.map((places) => ({
    ...trace,
    features: features.filter((_, at) => places.includes(Math.floor(at / inner) % shape[axis])),
    // A gather can drop the axis or reorder it.
    shape: node.opType === "Gather" ? undefined : shape.with(axis, places.length),
  }));
}
