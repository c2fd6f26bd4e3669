import type { Warning } from "@evaltrap/outcomes";
import type { GraphProto, TensorProto } from "onnx-buf";
import { ELEMENT_CODES, floatsOf } from "../graph/protos.ts";
import type { Use, Wiring } from "./wiring.ts";

const KIND_KEY = "pkg.torch.export.graph_signature.InputSpec.kind";
const SIGNATURE_KEY = "pkg.torch.export.ExportedProgram.graph_signature";
const GENERATED_NAME = /^(onnx::|\/|val_\d)/;

export interface Weights {
  parameters: TensorProto[];
  statistics: TensorProto[];
  /** Whether the exporter computed a tensor, so that it has no name from the module. */
  isFolded(name: string): boolean;
}

/** ONNX stores parameters, buffers and folded constants alike, so this has to tell them apart. */
export function sortWeights(graph: GraphProto, wiring: Wiring, logits: string): Weights {
  const { producer, uses } = wiring;
  const kinds = new Map(
    graph.valueInfo.flatMap(({ name, metadataProps }) =>
      metadataProps.filter(({ key }) => key === KIND_KEY).map(({ value }) => [name, value]),
    ),
  );

  const isFolded = (name: string): boolean =>
    kinds.size > 0 ? !kinds.has(name) : GENERATED_NAME.test(name);

  /** Whether a tensor comes out of these operators, the last one first. */
  function follows(name: string, ...ops: string[]): boolean {
    if (ops.length === 0) return true;
    const node = producer(name);
    return node?.opType === ops[0] && node.input.some((each) => follows(each, ...ops.slice(1)));
  }

  // Exporters transpose, reshape and fuse some weights, and the results lose their names.
  function isWeight({ node: { opType, input, output }, slot }: Use): boolean {
    if (opType === "Transpose") return uses(output[0]).some(isWeight);
    if (["MatMul", "Gemm", "Conv", "PRelu"].includes(opType)) return slot > 0;
    const groupNorm = ["Reshape", "InstanceNormalization"];
    if (opType === "Mul") return follows(input[1 - slot], ...groupNorm);
    return opType === "Add" && follows(input[1 - slot], "Mul", ...groupNorm);
  }

  /** The bias of a linear layer over a sequence, as opposed to a mask on attention scores. */
  function isBias({ node: { opType, input }, slot }: Use): boolean {
    return opType === "Add" && follows(input[1 - slot], "MatMul");
  }

  function scalesInput({ node: { opType, input }, slot }: Use): boolean {
    if (slot !== 1 || (opType !== "Sub" && opType !== "Div")) return false;
    const source = producer(input[0]);
    return source ? scalesInput({ node: source, slot }) : input[0] === graph.input[0].name;
  }

  function isParameter(tensor: TensorProto): boolean {
    const { name, dims } = tensor;
    if (kinds.has(name)) return kinds.get(name) === "PARAMETER";
    if (uses(name).some(isWeight)) return true;
    if (dims.length === 0 || !floatsOf(tensor).every(Number.isFinite)) return false;
    if (isFolded(name)) return dims.length === 1 && uses(name).some(isBias);
    return !uses(name).some(scalesInput);
  }

  const isStatistic = ({ name }: TensorProto): boolean =>
    uses(name).some(({ node, slot }) => node.opType === "BatchNormalization" && slot >= 3);
  const used = wiring.upstream(logits);
  const floats = graph.initializer.filter(
    ({ name, dataType, dims }) =>
      used.has(name) && dataType === ELEMENT_CODES.float32 && !dims.includes(0n),
  );
  return {
    parameters: floats.filter((tensor) => !isStatistic(tensor) && isParameter(tensor)),
    statistics: floats.filter(isStatistic),
    isFolded,
  };
}

/** What the file shows of parameters that its exporter optimised away. */
export function lostParameters(graph: GraphProto, weights: Weights, source: string): Warning[] {
  const warn = (message: string): Warning[] => [{ code: "parameters-folded", message }];
  if (weights.parameters.some(({ name }) => name.startsWith("onnx::Conv_"))) {
    return warn(
      `${source} has a convolution that the exporter merged with another layer, usually batch normalisation. Export with do_constant_folding=False to train both.`,
    );
  }
  // The newer exporter lists all of the module's parameters.
  const signature = graph.metadataProps.find(({ key }) => key === SIGNATURE_KEY)?.value ?? "";
  const [declared, found] = [signature.split(": PARAMETER").length - 1, weights.parameters.length];
  if (found >= declared) return [];
  return warn(
    `${source} has ${found} trainable tensors, and its PyTorch module had ${declared}. The exporter drops zero biases and folds batch normalisation and some other parameters away; export with optimize=False to train them all.`,
  );
}
