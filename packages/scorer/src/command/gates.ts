import { formatPercent } from "@evaltrap/outcomes";
import { type Blocks, heading, lines } from "@evaltrap/report";
import { countsOf, gateSentence } from "../documents/wording.ts";
import type { Gate } from "../gates.ts";
import { RATES, type Rates } from "../rates.ts";
import type { Score } from "../score.ts";

/** One predictions file, scored and gated. */
export interface Scored {
  /** The split, or else the file. */
  name: string;
  score: Score;
  gates: Gate[];
}

/** A split of the dataset that was not scored. If it was required, that fails like a gate. */
export interface UnscoredSplit {
  name: string;
  required: boolean;
}

export function hasGates(results: readonly Scored[], unscored: readonly UnscoredSplit[]): boolean {
  return results.some(({ gates }) => gates.length > 0) || unscored.some(({ required }) => required);
}

export function gatesSection(
  results: readonly Scored[],
  unscored: readonly UnscoredSplit[],
  namesSplits: boolean,
): Blocks {
  if (!hasGates(results, unscored)) return null;
  const unseen = unscored.map(({ name }) => name);
  return [
    heading(3, "Gates"),
    lines([
      ...results.flatMap(({ name, score, gates }) =>
        gates.map((gate) => describeGate(gate, score, namesSplits ? ` on ${name}` : "")),
      ),
      ...unscored.filter(({ required }) => required).map(describeUnscored),
      unscored.some(({ required }) => !required) &&
        `The gates did not see ${unseen.join(", ")}. To require a split, name it in --splits.`,
    ]),
  ];
}

export function describeGate(gate: Gate, rates: Rates, where = ""): string {
  const { rate, limit, value } = gate;
  const found =
    value === null
      ? `undefined, as ${rates.reasons[rate]}`
      : `${formatPercent(value)} (${countsOf(rates, rate)})`;
  const subject = `${RATES[rate].title.toLowerCase()}${where}`;
  return gateSentence(gate, subject, found, `${Number((100 * limit).toPrecision(12))}%`);
}

export function describeUnscored({ name, required }: UnscoredSplit): string {
  return required
    ? `FAILED: the split ${name} is required, and has no predictions.`
    : `The gates did not see ${name}, which has no predictions.`;
}
