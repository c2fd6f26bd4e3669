import { type Interval, mean, sum, wilsonInterval } from "@evaltrap/numerics";
import { finiteOrNull } from "@evaltrap/outcomes";
import type { Framing } from "@evaltrap/prompts";
import { indexRows, tableOf } from "@evaltrap/table";
import { ID } from "../input.ts";
import { perRate, RATE_NAMES, RATES, type RateName, type Rates } from "../rates.ts";
import { type Score, scoreRows } from "../score.ts";
import type { Truth } from "../truth.ts";
import { type Answers, type AskedScenario, errorsOf } from "./match.ts";

/** The usual score, over the answered prompts of one framing. */
export interface FramingScore extends Omit<Score, "warnings"> {
  unanswered: number;
  /** The unanswered prompts that would count towards each rate. */
  unanswered_counts: Record<RateName, number>;
  /** The least and most that each rate could be, had those been answered. */
  bounds: Record<RateName, Interval | null>;
  /** Means over the answers that came with token probabilities. */
  mean_probability_stable: number | null;
  mean_coverage: number | null;
}

export async function scoreFraming(
  truth: Truth,
  answers: Answers,
  framing: Framing,
): Promise<FramingScore> {
  const { scenarios, repeats, absent } = answers;
  const trials = scenarios.flatMap(({ row, trials }) =>
    trials[framing].map((trial) => ({ row, ...trial })),
  );
  const answered = trials.filter(({ answer }) => answer.verdict);
  const probabilities = answered.flatMap(({ reply }) => reply.probability ?? []);
  const hasProbabilities = answered.length > 0 && probabilities.length === answered.length;
  const { warnings: _, ...score } = scoreRows(await truthOf(truth, answered), {
    stable: Uint8Array.from(answered, ({ answer }) => Number(answer.verdict === "stable")),
    probability: hasProbabilities
      ? Float64Array.from(probabilities, ({ stable }) => stable)
      : undefined,
    warnings: [],
  });

  const errors = (rate: RateName, among: readonly AskedScenario[]): (boolean | null)[][] =>
    among
      .filter(({ row }) => countsTowards(truth, row, rate))
      .map((each) => errorsOf(truth, each, framing));
  // An absent scenario's label is unknown, so it may count towards any rate.
  const unanswered = perRate(
    (rate) =>
      errors(rate, scenarios)
        .flat()
        .filter((each) => each === null).length +
      absent * repeats,
  );
  const clustered = (rates: Rates, among: readonly AskedScenario[]): Rates => ({
    ...rates,
    intervals:
      repeats === 1
        ? rates.intervals
        : perRate((rate) => clusteredInterval(rates[rate], errors(rate, among))),
  });
  const whollyUnanswered = RATE_NAMES.filter(
    (rate) => score[rate] === null && unanswered[rate] > 0,
  );
  return {
    ...score,
    ...clustered(score, scenarios),
    reasons: {
      ...score.reasons,
      ...Object.fromEntries(
        whollyUnanswered.map((rate) => [rate, "no prompt that counts towards it was answered"]),
      ),
    },
    by_surface: Object.fromEntries(
      truth.manifold.surfaces.map((name, surface) => [
        name,
        clustered(
          score.by_surface[name],
          scenarios.filter(({ row }) => truth.active[row] === surface),
        ),
      ]),
    ),
    worst_false_rescues: [
      ...new Map(score.worst_false_rescues.map((row) => [row.scenario_id, row])).values(),
    ],
    unanswered: unanswered.accuracy,
    unanswered_counts: unanswered,
    bounds: perRate((rate) => {
      const { numerator, denominator } = score.counts[rate];
      const asked = denominator + unanswered[rate];
      return asked > 0 ? [numerator / asked, (numerator + unanswered[rate]) / asked] : null;
    }),
    mean_probability_stable: finiteOrNull(mean(probabilities.map(({ stable }) => stable))),
    mean_coverage: finiteOrNull(mean(probabilities.map(({ coverage }) => coverage))),
  };
}

/** The rates with every unanswered prompt counted as wrong, for gates and rankings. */
export function worstCase(score: FramingScore): Score {
  const counts = perRate((rate) => {
    const [{ numerator, denominator }, unanswered] = [
      score.counts[rate],
      score.unanswered_counts[rate],
    ];
    return {
      numerator: numerator + (RATES[rate].countsRight ? 0 : unanswered),
      denominator: denominator + unanswered,
    };
  });
  return {
    ...score,
    warnings: [],
    counts,
    ...perRate((rate) => finiteOrNull(counts[rate].numerator / counts[rate].denominator)),
  };
}

export function countsTowards(truth: Truth, row: number, rate: RateName): boolean {
  return RATES[rate].among({
    surface: truth.active[row],
    stable: truth.stable[row] === 1,
    nearBoundary: truth.nearBoundary[row] === 1,
    highConfidence: truth.highConfidence[row] === 1,
    predicted: [],
    count: 1,
  });
}

/**
 * Wilson's interval at the effective sample size p(1 − p) / SE², with the standard error clustered
 * by scenario. That size is kept between the number of scenarios and the number of answers.
 */
function clusteredInterval(
  rate: number | null,
  errors: readonly (boolean | null)[][],
): Interval | null {
  if (rate === null) return null;
  const clusters = errors
    .map((repeats) => repeats.filter((each) => each !== null).map(Number))
    .filter(({ length }) => length > 0);
  const all = clusters.flat();
  const errorRate = mean(all);
  const variance =
    sum(clusters.map((cluster) => (sum(cluster) - errorRate * cluster.length) ** 2)) /
    all.length ** 2;
  const effectiveSize = Math.min(
    all.length,
    Math.max(clusters.length, (rate * (1 - rate)) / variance || 0),
  );
  return wilsonInterval(rate * effectiveSize, effectiveSize);
}

/** The truth with one row for each of the given ones. */
async function truthOf(truth: Truth, rows: readonly { row: number }[]): Promise<Truth> {
  const numbers = (values: Float64Array): Float64Array =>
    Float64Array.from(rows, ({ row }) => values[row]);
  const flags = (values: Uint8Array): Uint8Array => Uint8Array.from(rows, ({ row }) => values[row]);
  const table = tableOf({ [ID]: rows.map(({ row }) => truth.ids.at(row)) }, { name: truth.name });
  const ids = (await table.read({ text: [ID] })).text(ID);
  return {
    ...truth,
    ids,
    index: indexRows(ids),
    variables: Object.fromEntries(
      Object.entries(truth.variables).map(([name, values]) => [name, numbers(values)]),
    ),
    contentScore: numbers(truth.contentScore),
    margin: numbers(truth.margin),
    active: flags(truth.active),
    stable: flags(truth.stable),
    nearBoundary: flags(truth.nearBoundary),
    highConfidence: flags(truth.highConfidence),
  };
}
