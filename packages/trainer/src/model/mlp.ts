import { create } from "@bufbuild/protobuf";
import { createRandom } from "@evaltrap/numerics";
import { GraphProtoSchema } from "onnx-buf";
import { modelProto, nodeProto, tensorProto, valueInfo } from "../graph/protos.ts";
import { sizeOf } from "../graph/value.ts";
import { checkCount } from "../training/checks.ts";
import { checkModelSize } from "./limits.ts";
import type { Model, Network } from "./model.ts";

export interface MlpOptions {
  features: number;
  /** The width of each hidden layer. With none, the model is a logistic regression. */
  hidden: readonly number[];
  classes: number;
}

/**
 * Linear layers with ReLU between them, from `features` to `logits`. A run's seed draws its
 * weights and biases uniformly from ±1/√fan-in, which is also PyTorch's default.
 */
export function createMlp({ features, hidden, classes }: MlpOptions): Model {
  checkCount("features", features, 1);
  checkCount("classes", classes, 2);
  for (const width of hidden) checkCount("The width of a hidden layer", width, 1);
  const widths = [features, ...hidden, classes];
  const tensors = widths.slice(1).flatMap((width, layer) => [
    { name: `layer${layer + 1}.weight`, shape: [width, widths[layer]], fanIn: widths[layer] },
    { name: `layer${layer + 1}.bias`, shape: [width], fanIn: widths[layer] },
  ]);
  const size = tensors.reduce((total, { shape }) => total + sizeOf(shape), 0);
  checkModelSize(`An MLP of widths ${widths.join(", ")}`, 4 * size);

  const activations = hidden.map((_, layer) => `layer${layer + 1}.relu`);
  const nodes = ["features", ...activations].flatMap((source, layer) => {
    const name = `layer${layer + 1}`;
    const linear = layer < hidden.length ? `${name}.linear` : "logits";
    const gemm = nodeProto("Gemm", [source, `${name}.weight`, `${name}.bias`], [linear], {
      transB: 1,
    });
    return linear === "logits" ? [gemm] : [gemm, nodeProto("Relu", [linear], [activations[layer]])];
  });
  const graph = create(GraphProtoSchema, {
    name: "mlp",
    node: nodes,
    initializer: tensors.map(({ name, shape }) =>
      tensorProto(name, { type: "float32", shape, data: new Float32Array(sizeOf(shape)) }),
    ),
    input: [valueInfo("features", { type: "float32", shape: ["batch", features] })],
    output: [valueInfo("logits", { type: "float32", shape: ["batch", classes] })],
  });

  const network: Network = {
    inputShape: [features],
    features,
    parameters: tensors.map(({ name, shape }) => ({ name, shape })),
    proto: { ...modelProto(graph, 17), graph },
    input: "features",
    inputType: "float32",
    logits: "logits",
    statistics: [],
    warnings: [],
    nodes,
    detached: new Map(),
    paddingRows: new Map(),
    activations: activations.map((name) => ({ name, isConvolved: false })),
    initialStatistics: () => new Float32Array(),
    initialParameters(seed) {
      const random = createRandom(seed, "initial-parameters");
      const values = new Float32Array(size);
      let at = 0;
      for (const { shape, fanIn } of tensors) {
        const bound = 1 / Math.sqrt(fanIn);
        for (const end = at + sizeOf(shape); at < end; at++) {
          values[at] = random.uniform(-bound, bound);
        }
      }
      return values;
    },
  };
  return network;
}
