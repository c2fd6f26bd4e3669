import type { Interval } from "@evaltrap/numerics";
import { InputError, type Warning } from "@evaltrap/outcomes";
import { type TableInput, toTable } from "./input.ts";
import { checkModelCount, pairedShares, pairsOf, withHolm } from "./paired.ts";
import { readPredictions } from "./predictions.ts";
import {
  countRows,
  groupRows,
  isHit,
  perRate,
  RATE_NAMES,
  RATES,
  type RateName,
  type Rates,
  type RowGroup,
  ratesOf,
} from "./rates.ts";
import { type ScoreOptions, type ScoreSettings, settingsOf } from "./score.ts";
import { readTruth } from "./truth.ts";

export interface CompareOptions extends ScoreOptions {
  /** The rate that orders the models; `false_rescue_rate` unless given. */
  rankBy?: RateName;
}

export interface Comparison {
  rows: number;
  rank_by: RateName;
  /** The best first. */
  models: RankedModel[];
  /** Every pair, with the higher-ranked model first. */
  pairs: ModelPair[];
  settings: ScoreSettings;
  warnings: Warning[];
}

export interface RankedModel extends Rates {
  name: string;
  /** From 1, and shared on a tie. Null when the rate is undefined. */
  rank: number | null;
}

/** A rate's difference is null when the rate is undefined; the models' `reasons` say why. */
export interface ModelPair extends Record<RateName, PairedDifference | null> {
  first: string;
  second: string;
}

export interface PairedDifference {
  /** The first model's rate minus the second's. */
  difference: number;
  /** Tango's 95% interval, for this pair alone. */
  interval: Interval;
  /** The rows that count towards the rate for just one of the two. */
  only_first: number;
  only_second: number;
  /** McNemar's exact test. */
  p: number;
  /** `p` after Holm's correction over all pairs for this rate. */
  p_holm: number;
  /** Whether `p_holm` is below 0.05. If not, the data cannot separate the two. */
  separated: boolean;
}

/** Ranks two or more models, given by name, on the same rows, and tests every pair. */
export async function compare(
  predictions: Readonly<Record<string, TableInput>>,
  truthInput: TableInput,
  options: CompareOptions = {},
): Promise<Comparison> {
  const { rankBy = "false_rescue_rate" } = options;
  checkRequest(Object.keys(predictions).length, rankBy);
  const truth = await readTruth(truthInput, options);
  const warnings = [...truth.warnings];
  const models = [];
  for (const [name, input] of Object.entries(predictions)) {
    const read = await readPredictions(await toTable(input, name), truth, options);
    warnings.push(...read.warnings);
    models.push({ name, stable: read.stable, rates: ratesOf(groupRows(truth, read.stable)) });
  }

  const loss = ({ rates }: { rates: Rates }, rate: RateName): number =>
    (rates[rate] ?? 0) * (RATES[rate].countsRight ? -1 : 1);
  const ranked = models.toSorted(
    (a, b) => loss(a, rankBy) - loss(b, rankBy) || loss(a, "accuracy") - loss(b, "accuracy"),
  );
  const pairs = pairsOf(ranked);
  const groups = pairs.map(({ first, second }) => groupRows(truth, first.stable, second.stable));
  const differences = perRate((rate) => pairedDifferences(rate, groups));
  return {
    rows: truth.stable.length,
    rank_by: rankBy,
    models: ranked.map((model) => {
      const ahead = ranked.filter((other) => loss(other, rankBy) < loss(model, rankBy));
      const rank = model.rates[rankBy] === null ? null : ahead.length + 1;
      return { name: model.name, rank, ...model.rates };
    }),
    pairs: pairs.map(({ first, second }, at) => ({
      first: first.name,
      second: second.name,
      ...perRate((rate) => differences[rate][at]),
    })),
    settings: settingsOf(truth, options.threshold),
    warnings,
  };
}

function checkRequest(modelCount: number, rankBy: RateName): void {
  checkModelCount(modelCount);
  if (!RATE_NAMES.includes(rankBy)) {
    const message = `Cannot rank by "${rankBy}". Choose from ${RATE_NAMES.join(", ")}.`;
    throw new InputError("bad-option", message);
  }
}

function pairedDifferences(
  rate: RateName,
  pairs: readonly RowGroup[][],
): (PairedDifference | null)[] {
  const rows = countRows(pairs[0], RATES[rate].among);
  if (rows === 0) return pairs.map(() => null);
  const tests = pairs.map((groups) => {
    const [only_first, only_second] = [0, 1].map((model) =>
      countRows(groups, (row) => isHit(rate, row, model) && !isHit(rate, row, 1 - model)),
    );
    return pairedShares(only_first, only_second, rows);
  });
  return withHolm(tests);
}
