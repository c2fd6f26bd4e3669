import type { GraphProto, NodeProto } from "onnx-buf";
import { valueInputs } from "./model.ts";
import type { Use } from "./wiring.ts";

/** The call in PyTorch's own graph that the newer exporter made a node from. */
export interface TorchCall {
  /** As the file has it. The nodes that come from one call share this text. */
  text: string;
  /** Such as `aten.linear`. */
  target: string;
  /** The positional arguments, as written. */
  positional: string;
  /** The names of the tensor arguments. Parameters start with `p_`, buffers with `b_`. */
  tensors: string[];
}

/** For each input of a node, the argument of its call that the input stands for, where known. */
export type ArgumentOf = (use: Use) => string | undefined;

const CALL = /target=torch\.ops\.(\w+\.\w+)[^\]]*\]\(args = \((.*)\), kwargs = (.*)/s;
const NOT_A_TENSOR = /^(sym_size|scalar_tensor)/;

export function torchCallOf({ metadataProps }: NodeProto): TorchCall | undefined {
  const text = metadataProps.find(({ key }) => key === "pkg.torch.onnx.fx_node")?.value ?? "";
  const [, target, positional, keywords] = CALL.exec(text) ?? [];
  if (target === undefined) return undefined;
  const names = Array.from(`${positional} ${keywords}`.matchAll(/%(\w+)/g), ([, name]) => name);
  return { text, target, positional, tensors: names.filter((name) => !NOT_A_TENSOR.test(name)) };
}

export function isDetach(node: NodeProto): boolean {
  return /^aten\.detach/.test(torchCallOf(node)?.target ?? "");
}

/**
 * The exporter's optimizer removes and merges tensors, but each node still names its original
 * arguments. `varying` holds the tensors that depend on the rows or on a parameter.
 */
export function matchArguments(graph: GraphProto, varying: ReadonlySet<string>): ArgumentOf {
  const calls = new Map<string, { tensors: string[]; nodes: NodeProto[] }>();
  for (const node of graph.node) {
    const call = torchCallOf(node);
    if (!call) continue;
    const earlier = calls.get(call.text)?.nodes ?? [];
    calls.set(call.text, { tensors: call.tensors, nodes: [...earlier, node] });
  }
  const matched = new Map(graph.node.map((node) => [node, [] as string[]]));
  for (const { tensors, nodes } of calls.values()) {
    for (const [{ node, slot }, argument] of matchCall(tensors, nodes, varying)) {
      (matched.get(node) as string[])[slot] = argument;
    }
  }
  return ({ node, slot }) => matched.get(node)?.[slot];
}

/** Pairs inputs with arguments by name, and those that are left over by their order. */
function matchCall(
  tensors: readonly string[],
  nodes: readonly NodeProto[],
  varying: ReadonlySet<string>,
): Map<Use, string> {
  const inner = new Set(nodes.flatMap(({ output }) => output));
  const nameOf = ({ node, slot }: Use): string => node.input[slot];
  const uses = nodes
    .flatMap((node) => valueInputs(node).map((_, slot) => ({ node, slot })))
    .filter((use) => !inner.has(nameOf(use)));

  const pairs = new Map<Use, string>();
  const unnamed: string[] = [];
  for (const [index, argument] of tensors.entries()) {
    const named = uses.filter((use) => isNamed(nameOf(use), argument));
    // In x.detach() * x both inputs are x, so only the place tells them apart.
    const isInPlace = nodes.length === 1 && named.includes(uses[index]);
    for (const use of isInPlace ? [uses[index]] : named) pairs.set(use, argument);
    if (named.length === 0) unnamed.push(argument);
  }
  const rest = uses.filter((use) => !pairs.has(use) && varying.has(nameOf(use)));
  if (unnamed.length === 1 || unnamed.length === rest.length) {
    for (const [index, use] of rest.entries()) pairs.set(use, unnamed[index] ?? unnamed[0]);
  }
  return pairs;
}

/** PyTorch's graph calls the parameter `fc.weight` `p_fc_weight`. */
function isNamed(tensor: string, argument: string): boolean {
  const plain = tensor.replace(/\W/g, "_").toLowerCase();
  return argument === tensor || (/^[pbc]_/.test(argument) && argument.slice(2) === plain);
}
