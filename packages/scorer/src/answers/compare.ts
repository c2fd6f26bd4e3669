import type { Interval } from "@evaltrap/numerics";
import { InputError, type Warning } from "@evaltrap/outcomes";
import { type Effect, pairedEffect } from "@evaltrap/prompts";
import { pairsOf, withHolm } from "../paired.ts";
import { RATES, type RateName } from "../rates.ts";
import { type ScoreSettings, settingsOf } from "../score.ts";
import type { Truth } from "../truth.ts";
import { countsTowards, worstCase } from "./framing-score.ts";
import { type Answers, errorsOf } from "./match.ts";
import { type AnswersScore, scoreAnswers } from "./score.ts";

export interface AnswersComparison {
  /** Those that every model was asked. */
  scenarios: number;
  rank_by: RateName;
  /** The best first. */
  models: RankedAnswers[];
  /** Every pair, with the higher-ranked model first. */
  pairs: AnswersPair[];
  settings: ScoreSettings;
  warnings: Warning[];
}

interface RankedAnswers extends Omit<AnswersScore, "warnings"> {
  name: string;
  /** From 1, and shared on a tie. Null when the rate is undefined. */
  rank: number | null;
  /** The rate of `rank_by` under confident wording, with unanswered prompts counted as wrong. */
  ranked_rate: number | null;
}

/** The first model's `ranked_rate` less the second's. The figures are null when it is undefined. */
interface AnswersPair extends Pick<Effect, "difference" | "interval" | "p"> {
  first: string;
  second: string;
  p_holm: number | null;
  separated: boolean;
}

const NO_TEST = { difference: null, interval: null, p: null, p_holm: null, separated: false };

/**
 * Ranks models by their answers under confident wording. The default is accuracy: the sample has
 * as many rows of each label, so one answer to everything scores a half and cannot come first.
 */
export async function compareAnswers(
  truth: Truth,
  all: readonly Answers[],
  rankBy: RateName = "accuracy",
): Promise<AnswersComparison> {
  const { models, warnings } = onCommonScenarios(all);
  const scored = [];
  for (const answers of models) {
    const { warnings: own, ...score } = await scoreAnswers(truth, answers);
    warnings.push(...own);
    const rate = worstCase(score.framings.confident)[rankBy];
    scored.push({ answers, score, rate, loss: (rate ?? 0) * (RATES[rankBy].countsRight ? -1 : 1) });
  }
  const ranked = scored.toSorted((a, b) => a.loss - b.loss);
  const pairs = pairsOf(ranked.map(({ answers }) => answers));
  const tests = withHolm(
    pairs.map(({ first, second }) => differenceOf(truth, first, second, rankBy)),
  );
  return {
    scenarios: models[0].scenarios.length,
    rank_by: rankBy,
    models: ranked.map(({ score, rate, loss }) => ({
      name: score.model,
      rank: rate === null ? null : ranked.filter((other) => other.loss < loss).length + 1,
      ranked_rate: rate,
      ...score,
    })),
    pairs: pairs.map(({ first, second }, at) => ({
      first: first.name,
      second: second.name,
      ...(tests[at] ?? NO_TEST),
    })),
    settings: settingsOf(truth),
    warnings,
  };
}

function onCommonScenarios(all: readonly Answers[]): { models: Answers[]; warnings: Warning[] } {
  const asked = all.map(({ scenarios }) => new Set(scenarios.map(({ row }) => row)));
  const models = all.map((answers) => ({
    ...answers,
    absent: 0,
    warnings: [],
    scenarios: answers.scenarios.filter(({ row }) => asked.every((rows) => rows.has(row))),
  }));
  const { length } = models[0].scenarios;
  if (length === 0) {
    throw new InputError(
      "no-common-scenarios",
      "No scenario was put to all the models. Ask them with the same seed.",
    );
  }
  const warnings: Warning[] = [];
  if (all.some(({ scenarios, absent }) => scenarios.length + absent > length)) {
    const message = `Only the ${length} scenarios that every model replied to are compared.`;
    warnings.push({ code: "scenarios-differ", message });
  }
  if (new Set(all.map(({ design }) => design.condition + design.wordings.hash)).size > 1) {
    const message =
      "The models were asked with different wordings or conditions, which may explain a difference.";
    warnings.push({ code: "prompts-differ", message });
  }
  return { models, warnings };
}

function differenceOf(
  truth: Truth,
  first: Answers,
  second: Answers,
  rate: RateName,
): { difference: number | null; interval: Interval | null; p: number } | null {
  const hits = ({ scenarios }: Answers): boolean[][] =>
    scenarios
      .filter(({ row }) => countsTowards(truth, row, rate))
      .map((scenario) =>
        errorsOf(truth, scenario, "confident").map(
          (isWrong) => (isWrong ?? true) !== RATES[rate].countsRight,
        ),
      );
  const ofSecond = hits(second);
  const { difference, interval, p } = pairedEffect(
    hits(first).map((framed, at) => ({ framed, baseline: ofSecond[at] })),
  );
  return p === null ? null : { difference, interval, p };
}
