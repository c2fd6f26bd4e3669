import type { GraphProto, NodeProto } from "onnx-buf";
import { valueInputs } from "./model.ts";

export interface Use {
  node: NodeProto;
  /** The index among the node's inputs. */
  slot: number;
}

/** Who writes and who reads each tensor of a graph. */
export interface Wiring {
  producer(name: string): NodeProto | undefined;
  uses(name: string): Use[];
  /** These tensors and all whose elements depend on them. */
  downstream(names: Iterable<string>): Set<string>;
  /** This tensor and all whose elements it depends on. */
  upstream(name: string): Set<string>;
}

export function wiringOf(graph: GraphProto): Wiring {
  const producers = new Map<string, NodeProto>();
  const readers = new Map<string, Use[]>();
  const uses = (name: string): Use[] => readers.get(name) ?? [];
  for (const node of graph.node) {
    for (const name of node.output) producers.set(name, node);
    for (const [slot, name] of valueInputs(node).entries()) {
      readers.set(name, [...uses(name), { node, slot }]);
    }
  }

  function reach(starts: Iterable<string>, next: (name: string) => string[]): Set<string> {
    const reached = new Set(starts);
    // An empty name stands for an input or output that is left out.
    for (const name of reached) for (const found of next(name)) if (found) reached.add(found);
    return reached;
  }

  return {
    producer: (name) => producers.get(name),
    uses,
    downstream: (names) => reach(names, (name) => uses(name).flatMap(({ node }) => node.output)),
    upstream: (start) =>
      reach([start], (name) => {
        const node = producers.get(name);
        return node ? valueInputs(node) : [];
      }),
  };
}
