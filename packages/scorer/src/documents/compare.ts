import { counted, formatInterval, formatPercent } from "@evaltrap/outcomes";
import { type Blocks, heading, list, paragraph, table } from "@evaltrap/report";
import type { Comparison, ModelPair } from "../compare.ts";
import { RATE_NAMES, RATES, type RateName } from "../rates.ts";
import { percentInterval, pValue, rateCell, settingsLines, shortTitle } from "./wording.ts";

export function comparisonDocument(comparison: Comparison, spec: string | null): Blocks {
  const { rows, rank_by: rankBy, models, pairs, settings } = comparison;
  const others = RATE_NAMES.filter((rate) => rate !== rankBy);
  const title = RATES[rankBy].title.toLowerCase();
  const reason = models[0].reasons[rankBy];
  return [
    heading(2, `${models.length} models on ${counted(rows, "row")}, ranked by ${title}`),
    table(
      ["Rank", "Model", shortTitle(rankBy), "95% interval", ...others.map(shortTitle)],
      models.map((model) => [
        model.rank ?? "n/a",
        model.name,
        rateCell(model, rankBy),
        percentInterval(model.intervals[rankBy]),
        ...others.map((rate) => rateCell(model, rate)),
      ]),
    ),
    reason
      ? paragraph(`The ${title} is undefined, as ${reason}. Rank by another rate.`)
      : [pairTable(pairs, rankBy), list(pairs.flatMap((pair) => verdict(pair, comparison)))],
    settingsLines(settings, spec),
  ];
}

function pairTable(pairs: readonly ModelPair[], rate: RateName): Blocks {
  const rows = pairs.flatMap(({ first, second, [rate]: test }) => {
    if (!test) return [];
    const interval = formatInterval(test.interval, signed);
    const verdict = test.separated ? "separated" : "cannot separate";
    return [
      [
        first,
        second,
        signed(test.difference),
        interval,
        pValue(test.p),
        pValue(test.p_holm),
        verdict,
      ],
    ];
  });
  const header = [
    "Model",
    "Against",
    "Difference",
    "95% interval",
    "McNemar p",
    "Holm p",
    "Verdict",
  ];
  return table(header, rows);
}

/** In words, for the leader and for neighbours in the ranking; the table has every pair. */
function verdict(pair: ModelPair, { rank_by: rankBy, models }: Comparison): string[] {
  const { first, second, [rankBy]: test } = pair;
  const [above, below] = [first, second].map((name) =>
    models.findIndex((model) => model.name === name),
  );
  if (!test || (below !== above + 1 && (above > 0 || test.separated))) return [];
  const title = (rate: RateName): string => RATES[rate].title.toLowerCase();
  const disagreeing = test.only_first + test.only_second;
  const claim = test.separated
    ? `${first} beats ${second} on ${title(rankBy)}.`
    : `The data cannot separate ${first} from ${second} on ${title(rankBy)}: they differ on ` +
      `${disagreeing} of ${counted(models[0].counts[rankBy].denominator, "row")}.`;
  // "Always collapse" wins on false rescues, so what the other rates show is never left unsaid.
  const otherRates = (opening: string, word: "better" | "worse"): string[] => {
    const rates = RATE_NAMES.filter((rate) => {
      const other = pair[rate];
      const isBetter = other !== null && other.difference > 0 === RATES[rate].countsRight;
      return rate !== rankBy && other?.separated && isBetter === (word === "better");
    });
    const listed = new Intl.ListFormat("en-GB").format(rates.map(title));
    return rates.length > 0 ? [`${opening} ${first} is ${word} on ${listed}.`] : [];
  };
  const gains = test.separated ? [] : otherRates("Still,", "better");
  return [[claim, ...gains, ...otherRates("But", "worse")].join(" ")];
}

function signed(difference: number): string {
  return `${difference > 0 ? "+" : ""}${formatPercent(difference)}`;
}
