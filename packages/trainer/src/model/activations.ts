import type { NodeProto } from "onnx-buf";
import { activations } from "../operators/elementwise.ts";
import type { Network } from "./model.ts";
import type { Wiring } from "./wiring.ts";

/** Exporters write GELU, SiLU, Mish and gated units as these operators plus arithmetic. */
const GATES = ["Erf", "Sigmoid", "Tanh", "Softplus", "HardSigmoid"];
const LAYERS = ["Conv", "Gemm", "MatMul"];

/** The hidden activations among `nodes`, given what depends on the rows and on the weights. */
export function findActivations(
  nodes: readonly NodeProto[],
  wiring: Wiring,
  fromRows: ReadonlySet<string>,
  fromWeights: ReadonlySet<string>,
): Network["activations"] {
  /** The activation of a gated unit is the product of the gate and its input. */
  function gated(name: string): string {
    const [use, ...others] = wiring.uses(name);
    if (!use || others.length > 0) return name;
    const { opType, input, output } = use.node;
    const other = input[1 - use.slot];
    const isConstant = !fromRows.has(other) && !fromWeights.has(other);
    const isFactor = opType === "Mul" && (isConstant || fromRows.has(other));
    const goesOn = isFactor || opType === "Tanh" || (opType === "Add" && isConstant);
    return goesOn && nodes.includes(use.node) ? gated(output[0]) : name;
  }

  const lastLayers = new Map<string, string | undefined>();
  const found = new Map<string, boolean>();
  for (const { opType, input, output } of nodes) {
    if (!fromRows.has(output[0])) continue;
    const inherited = input.map((name) => lastLayers.get(name)).find(Boolean);
    const layer = LAYERS.includes(opType) ? opType : inherited;
    for (const name of output) lastLayers.set(name, layer);
    if (layer === undefined || !(opType in activations)) continue;
    found.set(GATES.includes(opType) ? gated(output[0]) : output[0], layer === "Conv");
  }
  return [...found].map(([name, isConvolved]) => ({ name, isConvolved }));
}
