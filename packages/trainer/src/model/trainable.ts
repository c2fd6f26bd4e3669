import { didYouMean, InputError, listSome, type Warning } from "@evaltrap/outcomes";
import type { GraphProto, TensorProto } from "onnx-buf";
import { findDetached, reachedByGradient } from "./detach.ts";
import type { Network } from "./model.ts";
import type { Signature } from "./signature.ts";
import { tieCopies } from "./ties.ts";
import { matchArguments, torchCallOf } from "./torch-calls.ts";
import { lostParameters, sortWeights } from "./weights.ts";
import { wiringOf } from "./wiring.ts";

export interface Trainable {
  parameters: TensorProto[];
  statistics: TensorProto[];
  detached: Network["detached"];
  /** Whether a tie, a detach or a buffer changed which tensors get which gradients. */
  isAdjusted: boolean;
  warnings: Warning[];
}

/** What PyTorch would train, as far as the file shows. Shared weights are tied in place. */
export function findTrainable(
  graph: GraphProto,
  { input, logits }: Signature,
  frozen: readonly string[],
  source: string,
): Trainable {
  const wiring = wiringOf(graph);
  const weights = sortWeights(graph, wiring, logits);
  const names = weights.parameters.map(({ name }) => name);
  checkFrozen(frozen, names, source);
  const argumentOf = matchArguments(graph, wiring.downstream([input, ...names]));
  const stops = findDetached(graph, argumentOf, wiring.downstream(names), source);
  const { ties, warnings } = tieCopies(graph, wiring, weights, argumentOf, source);
  const reached = reachedByGradient(graph, logits, stops.detached);

  // A buffer that serves as a linear layer's weight loses its mark when it is transposed.
  const isBuffer = (name: string): boolean =>
    wiring
      .uses(name)
      .every(
        (use) =>
          torchCallOf(use.node)?.target === "aten.linear" && /^[bc]_/.test(argumentOf(use) ?? ""),
      );
  // PyTorch does not even decay a parameter that no gradient reaches.
  const trained = weights.parameters.filter(
    ({ name }) => !ties.has(name) && reached.has(name) && !isBuffer(name),
  );
  const held = frozen.map((name) => ties.get(name) ?? name);
  return {
    parameters: trained.filter(({ name }) => !held.includes(name)),
    statistics: weights.statistics,
    detached: stops.detached,
    isAdjusted: trained.length < names.length || stops.detached.size > 0,
    warnings: [...lostParameters(graph, weights, source), ...stops.warnings, ...warnings],
  };
}

function checkFrozen(frozen: readonly string[], names: string[], source: string): void {
  const unknown = frozen.find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new InputError(
    "unknown-parameter",
    `${source} has no parameter "${unknown}" to freeze.${didYouMean(unknown, names) || ` It has ${listSome(names)}.`}`,
  );
}
