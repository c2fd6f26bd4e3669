import { fromBinary } from "@bufbuild/protobuf";
import { InputError, listSome } from "@evaltrap/outcomes";
import {
  type GraphProto,
  ModelProtoSchema,
  type NodeProto,
  type TensorProto,
  TensorProto_DataLocation,
} from "onnx-buf";
import { floatsOf } from "../graph/protos.ts";
import { sizeOf } from "../graph/value.ts";
import { operators } from "../operators/index.ts";
import { totalSize } from "../training/layout.ts";
import { findActivations } from "./activations.ts";
import { checkModelSize, NEWEST_OPSET, OLDEST_OPSET } from "./limits.ts";
import { describeNode, type Model, type Network, type TensorInfo } from "./model.ts";
import { findPadding } from "./padding.ts";
import { notAClassifier, signatureOf } from "./signature.ts";
import { tidy } from "./tidy.ts";
import { findTokenIds } from "./token-ids.ts";
import { findTrainable } from "./trainable.ts";
import { wiringOf } from "./wiring.ts";

export interface ModelOptions {
  /** Names from `Model.parameters` to treat as constants. */
  frozen?: readonly string[];
}

const isStandard = ({ domain }: { domain: string }): boolean => ["", "ai.onnx"].includes(domain);

/** A classifier from the bytes of an ONNX file that holds all its weights. */
export function parseModel(bytes: Uint8Array, options: ModelOptions = {}): Model {
  const proto = decode(bytes, "The model");
  if (externalTensors(proto.graph).length > 0) {
    const message = "The model keeps its weights in a side file. Open it by path, with loadModel.";
    throw new InputError("missing-weights", message);
  }
  return analyse(proto, "The model", options);
}

/** `source` names the model in messages. */
export function decode(bytes: Uint8Array, source: string): Network["proto"] {
  checkModelSize(source, bytes.length);
  let cause: unknown;
  try {
    const { graph, ...rest } = fromBinary(ModelProtoSchema, bytes);
    if (graph && rest.opsetImport.length > 0) return { ...rest, graph };
  } catch (error) {
    cause = error;
  }
  const start = new TextDecoder().decode(bytes.subarray(0, 24));
  let hint = "It may be cut short, or in another format.";
  if (bytes.length === 0) hint = "It is empty.";
  if (start.startsWith("PK")) hint = "If it is a PyTorch checkpoint, use torch.onnx.export.";
  if (start.startsWith("version https://git-lfs")) hint = "It is a pointer: run git lfs pull.";
  throw new InputError("not-onnx", `${source} is not an ONNX file. ${hint}`, { cause });
}

export function externalTensors({ initializer, node }: GraphProto): TensorProto[] {
  const inNodes = node.flatMap(({ attribute }) => attribute.flatMap(({ t }) => t ?? []));
  return [...initializer, ...inNodes].filter(
    ({ dataLocation }) => dataLocation === TensorProto_DataLocation.EXTERNAL,
  );
}

export function analyse(proto: Network["proto"], source: string, options: ModelOptions): Network {
  const { graph } = proto;
  checkFormat(proto, source);
  tidy(graph);
  const signature = signatureOf(graph, wiringOf(graph), source);
  const trainable = findTrainable(graph, signature, options.frozen ?? [], source);
  const { parameters, statistics, detached } = trainable;

  const wiring = wiringOf(graph);
  const fromRows = wiring.downstream([signature.input]);
  const fromWeights = wiring.downstream([...parameters, ...statistics].map(({ name }) => name));
  const used = wiring.upstream(signature.logits);
  const nodes = graph.node.filter(({ output }) =>
    output.some((name) => used.has(name) && (fromRows.has(name) || fromWeights.has(name))),
  );
  checkOperators(graph, new Set(nodes), used, source);
  if (parameters.length === 0) throw notAClassifier(source, "it has no float32 weights to train.");
  if (!fromRows.has(signature.logits)) throw notAClassifier(source, "it ignores its input.");

  const [initialParameters, initialStatistics] = [parameters, statistics].map((tensors) =>
    joinValues(tensors, source),
  );
  const { tokenIds, warnings: idWarnings } = findTokenIds(graph, wiring, signature, source);
  const { paddingRows, warnings: padWarnings } = findPadding(nodes, parameters, fromRows, source);
  return {
    ...signature,
    tokenIds,
    trainingVersion: tokenIds || trainable.isAdjusted || paddingRows.size > 0 ? 2 : 1,
    features: sizeOf(signature.inputShape),
    parameters: parameters.map(infoOf),
    statistics: statistics.map(infoOf),
    proto,
    nodes,
    detached,
    paddingRows,
    activations: findActivations(nodes, wiring, fromRows, fromWeights),
    warnings: [...trainable.warnings, ...idWarnings, ...padWarnings],
    initialParameters: () => initialParameters.slice(),
    initialStatistics: () => initialStatistics.slice(),
  };
}

function checkFormat({ opsetImport, graph }: Network["proto"], source: string): void {
  const opset = Number(opsetImport.find(isStandard)?.version ?? 0);
  if (opset < OLDEST_OPSET || opset > NEWEST_OPSET) {
    throw new InputError(
      "unsupported-opset",
      `${source} uses opset ${opset}. Export it with an opset_version from ${OLDEST_OPSET} to ${NEWEST_OPSET}.`,
    );
  }
  if (graph.sparseInitializer.length > 0) throw notAClassifier(source, "it has sparse weights.");
}

/** A node that reads only constants and shapes runs once, so almost any operator will do there. */
function checkOperators(
  graph: GraphProto,
  varying: ReadonlySet<NodeProto>,
  used: ReadonlySet<string>,
  source: string,
): void {
  const isSupported = (node: NodeProto): boolean => {
    const { opType, attribute, output } = node;
    if (!isStandard(node) || /^(Random|Bernoulli|Multinomial)/.test(opType)) return false;
    if (attribute.some(({ g, sparseTensor }) => g ?? sparseTensor)) return false;
    if (!varying.has(node)) return true;
    return opType in operators && (opType === "Split" || !output.slice(1).some((x) => used.has(x)));
  };
  const unsupported = graph.node.filter((node) => !isSupported(node));
  if (unsupported.length === 0) return;
  // One node of each kind comes first, so that a single message shows all that has to change.
  const firsts = unsupported.filter(
    (node) => node === unsupported.find(({ opType }) => opType === node.opType),
  );
  throw new InputError(
    "unsupported-operator",
    `${source} cannot be trained through ${listSome(firsts.map(describeNode), unsupported.length)}. Replace these layers; the manual's page on ONNX operators lists what is supported.`,
  );
}

function infoOf({ name, dims }: TensorProto): TensorInfo {
  return { name, shape: dims.map(Number) };
}

function joinValues(tensors: readonly TensorProto[], source: string): Float32Array {
  const parts = tensors.map(floatsOf);
  const infos = tensors.map(infoOf);
  for (const [index, { name, shape }] of infos.entries()) {
    if (parts[index].length === sizeOf(shape)) continue;
    throw new InputError(
      "invalid-model",
      `${source} is damaged: "${name}" has shape [${shape.join(", ")}] but holds ${parts[index].length} numbers. Export it again.`,
    );
  }
  const joined = new Float32Array(totalSize(infos));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}
