import type { Warning } from "@evaltrap/outcomes";
import type { GraphProto, NodeProto } from "onnx-buf";
import { describeNode, type Network, valueInputs } from "./model.ts";
import { type ArgumentOf, isDetach, torchCallOf } from "./torch-calls.ts";

const DETACHED_NAME = /^detach_?(_\d+)?$/;

/**
 * Where the newer exporter shows a `.detach()`. Unoptimised, it is a node. Its optimizer removes
 * that node, and then only the arguments of the next call name it.
 */
export function findDetached(
  graph: GraphProto,
  argumentOf: ArgumentOf,
  fromParameters: ReadonlySet<string>,
  source: string,
): { detached: Network["detached"]; warnings: Warning[] } {
  const kept = new Set(graph.node.filter(isDetach).flatMap(({ output }) => output));
  const isRemoved = (name = ""): boolean => DETACHED_NAME.test(name) && !kept.has(name);
  const detached = new Map<NodeProto, number[]>();
  const placed = new Set<string | undefined>();
  for (const node of graph.node) {
    for (const [slot, name] of valueInputs(node).entries()) {
      const argument = argumentOf({ node, slot });
      if (!isDetach(node) && !isRemoved(argument)) continue;
      placed.add(argument);
      if (fromParameters.has(name)) detached.set(node, [...(detached.get(node) ?? []), slot]);
    }
  }

  const removedBefore = (node: NodeProto) => torchCallOf(node)?.tensors.filter(isRemoved) ?? [];
  if (!graph.node.some((node) => removedBefore(node).length > 0)) return { detached, warnings: [] };
  const lost = graph.node.find((node) => removedBefore(node).some((name) => !placed.has(name)));
  const outcome = lost
    ? `The file does not show which input of ${describeNode(lost)} was detached, so gradients pass there.`
    : "Gradients stop wherever the file still names one, but others may have left no trace.";
  const message = `${source} uses .detach(), which the exporter's optimizer removes. ${outcome} Export with optimize=False to keep them all.`;
  return { detached, warnings: [{ code: "detach-removed", message }] };
}

/** The tensors that the gradient of the logits reaches. */
export function reachedByGradient(
  graph: GraphProto,
  logits: string,
  detached: Network["detached"],
): Set<string> {
  const reached = new Set([logits]);
  for (const node of graph.node.toReversed()) {
    if (!node.output.some((name) => name && reached.has(name))) continue;
    for (const [slot, name] of valueInputs(node).entries()) {
      if (!detached.get(node)?.includes(slot)) reached.add(name);
    }
  }
  return reached;
}
