import { InputError } from "@evaltrap/outcomes";
import { valueInfo } from "../graph/protos.ts";
import { filled, type Tensor } from "../graph/value.ts";
import type { Runtime } from "../runtime.ts";
import { type Network, tensorOutputs } from "./model.ts";

/** Every tensor that the model's nodes read or write, after a run on rows of zeros. */
export type Sample = ReadonlyMap<string, Tensor>;

/**
 * Runs the model as it is. That yields every shape, and the value of everything that is computed
 * from constants and shapes, with no shape inference or constant folding of our own.
 */
export async function probe(runtime: Runtime, network: Network, rows: number): Promise<Sample> {
  const { proto, nodes, input, parameters, statistics } = network;
  const shape = [network.fixedRows ?? rows, ...network.inputShape];
  const zeros = filled(network.inputType, shape, 0) as Tensor;
  const known = new Set(["", input, ...[...parameters, ...statistics].map(({ name }) => name)]);
  const results = new Set(nodes.flatMap(({ output }) => output));
  const constants = nodes
    .flatMap((node) => node.input)
    .filter((name) => !known.has(name) && !results.has(name));
  const names = [...new Set(constants), ...nodes.flatMap(tensorOutputs)];
  const graph = { ...proto.graph, valueInfo: [], output: names.map((name) => valueInfo(name)) };
  try {
    const session = await runtime.open({ ...proto, graph });
    const tensors = await session.run([zeros]).finally(() => session.release());
    return new Map(names.map((name, index) => [name, tensors[index]])).set(input, zeros);
  } catch (cause) {
    // A bare squeeze() removes the batch axis of a single row, so such a model gets the row twice.
    if (rows === 1 && network.fixedRows === undefined) return probe(runtime, network, 2);
    const message = `ONNX Runtime cannot run the model on an input of shape [${shape.join(", ")}]: ${explain(cause, network)}`;
    throw new InputError("invalid-model", message, { cause });
  }
}

function explain(cause: unknown, { fixedRows }: Network): string {
  const reason = (cause instanceof Error ? cause.message : String(cause))
    // The place in the runtime's own source, and the assertion there.
    .replace(/Status Message: .* was false\. /s, "")
    .trim();
  if (fixedRows !== undefined || !reason.includes("Reshape node")) return reason;
  return `${reason}. The batch axis is marked dynamic, but the exporter may have fixed it inside the model. Export with a fixed batch size, or with dynamo=True.`;
}
