import { listSome, type Warning } from "@evaltrap/outcomes";
import type { GraphProto, TensorProto } from "onnx-buf";
import { floatsOf, nodeProto } from "../graph/protos.ts";
import type { ArgumentOf } from "./torch-calls.ts";
import type { Weights } from "./weights.ts";
import type { Wiring } from "./wiring.ts";

/** A parameter, with what the file shows of where it came from. */
interface Origin {
  tensor: TensorProto;
  values: Float32Array;
  /** Whether the exporter computed it, usually by transposing, so that it lost its name. */
  isFolded: boolean;
  /** From the newer exporter: PyTorch's own name for the parameter. */
  argument?: string;
  /** From the TorchScript exporter: the module call that first reads it, such as `/block/fc`. */
  scope?: string;
}

type Likeness = "equal" | "transposed";
type Verdict = "shared" | "probably-shared" | "possibly-shared" | "separate";

const scopeOf = (name: string): string | undefined => /^(|\/.*)\/[^/]*$/.exec(name)?.[1];

/**
 * Exporters can store one parameter once for each use, and `tidy` gives each module its own copy of
 * equal tensors. This joins, in place, the copies that are one parameter in PyTorch. It returns
 * the name that each removed copy now goes by.
 */
export function tieCopies(
  graph: GraphProto,
  wiring: Wiring,
  { parameters, isFolded }: Weights,
  argumentOf: ArgumentOf,
  source: string,
): { ties: Map<string, string>; warnings: Warning[] } {
  const inOrderOfUse = [...new Set(graph.node.flatMap(({ input }) => input))];
  const origins = inOrderOfUse.flatMap((name): Origin[] => {
    const tensor = parameters.find((each) => each.name === name);
    if (!tensor) return [];
    const uses = wiring.uses(name);
    const argument = uses.map(argumentOf).find((each) => each?.startsWith("p_"));
    const scope = scopeOf(uses[0].node.name);
    return [{ tensor, values: floatsOf(tensor), isFolded: isFolded(name), argument, scope }];
  });
  const namedIn = (scope?: string): Origin[] =>
    origins.filter(
      ({ tensor, isFolded }) =>
        !isFolded && wiring.uses(tensor.name).some(({ node }) => scopeOf(node.name) === scope),
    );

  const ties = new Map<string, string>();
  const doubts = { "probably-shared": [] as string[], "possibly-shared": [] as string[] };
  for (const [index, later] of origins.entries()) {
    const candidates = origins.slice(0, index).flatMap((first) => {
      const likeness = ties.has(first.tensor.name) ? undefined : likenessOf(first, later);
      return likeness ? [{ first, likeness, verdict: judge(first, later, likeness, namedIn) }] : [];
    });
    const [best] = ["shared", "probably-shared", "possibly-shared"].flatMap((kind) =>
      candidates.filter(({ verdict }) => verdict === kind),
    );
    if (!best) continue;
    const { first, likeness, verdict } = best;
    if (verdict === "probably-shared" || verdict === "possibly-shared") {
      doubts[verdict].push(`${describe(first)} with ${describe(later)}`);
    }
    if (verdict === "possibly-shared") continue;
    replace(graph, later.tensor, first.tensor.name, likeness);
    ties.set(later.tensor.name, first.tensor.name);
  }

  const warn = (code: string, pairs: string[], outcome: string): Warning[] => {
    const message = `${source} has equal weights that ${outcome}: ${listSome(pairs)}. The file does not show whether PyTorch shares them. Export with do_constant_folding=False, or with dynamo=True and optimize=False, to settle this.`;
    return pairs.length > 0 ? [{ code, message }] : [];
  };
  const warnings = [
    ...warn("weights-tied", doubts["probably-shared"], "are trained as one"),
    ...warn("weights-untied", doubts["possibly-shared"], "are trained apart"),
  ];
  return { ties, warnings };
}

function describe({ tensor, isFolded, scope }: Origin): string {
  return isFolded && scope ? `"${tensor.name}" in ${scope}` : `"${tensor.name}"`;
}

function likenessOf(first: Origin, later: Origin): Likeness | undefined {
  const [dims, otherDims] = [first.tensor.dims, later.tensor.dims];
  const [rows, columns] = dims.map(Number);
  const isTransposed = (): boolean =>
    dims.length === 2 &&
    dims.join() === otherDims.toReversed().join() &&
    first.values.every(
      (value, at) => value === later.values[(at % columns) * rows + Math.floor(at / columns)],
    );
  // Folding transposes a linear layer's weight. Asking this first gets symmetric matrices right.
  if (first.isFolded !== later.isFolded && isTransposed()) return "transposed";
  const isEqual =
    dims.join() === otherDims.join() &&
    first.values.every((value, at) => value === later.values[at]);
  return isEqual ? "equal" : undefined;
}

/** `namedIn` gives the parameters that a module call reads under their own names, such as its bias. */
function judge(
  first: Origin,
  later: Origin,
  likeness: Likeness,
  namedIn: (scope?: string) => Origin[],
): Verdict {
  if (first.argument && later.argument) {
    return first.argument === later.argument ? "shared" : "separate";
  }
  if (!first.isFolded && !later.isFolded) return "separate";
  // Separate layers often start with all zeros or all ones, but not with the same random numbers.
  const isVaried = first.values.some((value) => value !== first.values[0]);
  if (first.scope === undefined || later.scope === undefined || first.scope === later.scope) {
    const isLinked = likeness === "transposed" || first.scope !== undefined;
    return isVaried && isLinked ? "probably-shared" : "separate";
  }

  const [named, laterNamed] = [namedIn(first.scope), namedIn(later.scope)];
  // The second call of `/fc` is `/fc_1`, which could also be another module's own name.
  const isCalledAgain = later.scope.replace(/_\d+$/, "") === first.scope;
  if (isCalledAgain && named.some((each) => laterNamed.includes(each))) return "shared";
  if (isCalledAgain && laterNamed.length === 0) return "probably-shared";
  // In a deep copy of a module, the named parameters are equal too.
  const isCopy =
    named.length > 0 &&
    named.every((each) => laterNamed.some((other) => other !== each && likenessOf(each, other)));
  if (isCopy || !isVaried) return "separate";
  return likeness === "transposed" ? "probably-shared" : "possibly-shared";
}

function replace(graph: GraphProto, copy: TensorProto, original: string, likeness: Likeness): void {
  graph.initializer = graph.initializer.filter((tensor) => tensor !== copy);
  graph.valueInfo = graph.valueInfo.filter(({ name }) => name !== copy.name);
  if (likeness === "transposed") {
    graph.node.unshift(nodeProto("Transpose", [original], [copy.name], { perm: [1, 0] }));
    return;
  }
  for (const node of graph.node) {
    node.input = node.input.map((name) => (name === copy.name ? original : name));
  }
}
