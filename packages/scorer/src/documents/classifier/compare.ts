import { counted, formatInterval } from "@evaltrap/outcomes";
import { type Blocks, heading, list, paragraph, table } from "@evaltrap/report";
import type { ClassifierComparison, ClassifierPair } from "../../classifier/compare.ts";
import { FIGURE_NAMES, FIGURES } from "../../classifier/figures/names.ts";
import { lookUp } from "../../classifier/gates.ts";
import { pValue } from "../wording.ts";
import {
  capitalised,
  classifierSettingsLines,
  figureInterval,
  figureTitle,
  formatFigure,
} from "./wording.ts";

/** The figures that stand beside the one that ranks the models. */
const ALSO_SHOWN = ["accuracy", "balanced_accuracy", "macro_f1", "roc_auc", "log_loss"] as const;

export function classifierComparisonDocument(comparison: ClassifierComparison): Blocks {
  const { rows, rank_by: rankBy, models, pairs, settings } = comparison;
  const title = figureTitle(rankBy);
  const others = ALSO_SHOWN.filter(
    (name) => name !== rankBy && models.some((model) => model[name] !== null),
  );
  const signed = (difference: number): string =>
    `${difference > 0 ? "+" : ""}${formatFigure(rankBy, difference)}`;
  const tested = pairs.flatMap(({ first, second, ranked: test }) =>
    test
      ? [
          [
            first,
            second,
            signed(test.difference),
            formatInterval(test.interval, signed),
            pValue(test.p),
            pValue(test.p_holm),
            test.separated ? "separated" : "cannot separate",
          ],
        ]
      : [],
  );
  return [
    heading(2, `${models.length} models on ${counted(rows, "row")}, ranked by ${title}`),
    list(pairs.flatMap((pair) => verdict(pair, comparison))),
    table(
      [
        "Rank",
        "Model",
        capitalised(title),
        "95% interval",
        ...others.map((name) => capitalised(figureTitle(name))),
      ],
      [
        ...models.map((model) => {
          const { value, interval } = lookUp(model, rankBy);
          return [
            model.rank ?? "n/a",
            model.name,
            formatFigure(rankBy, value),
            figureInterval(rankBy, interval),
            ...others.map((name) => formatFigure(name, model[name])),
          ];
        }),
        [
          "",
          "(guessing)",
          formatFigure(rankBy, lookUp(models[0], rankBy).guessing),
          "",
          ...others.map((name) => formatFigure(name, models[0].guessing[name])),
        ],
      ],
    ),
    models.map((model) => {
      const { reason } = lookUp(model, rankBy);
      return (
        reason !== null && paragraph(`For ${model.name}, ${title} is undefined, as ${reason}.`)
      );
    }),
    tested.length > 0 &&
      table(["Model", "Against", "Difference", "95% interval", "p", "Holm p", "Verdict"], tested),
    classifierSettingsLines(settings, models[0].positive_class),
  ];
}

/** In words, for neighbours in the ranking; the table has every pair. */
function verdict(
  pair: ClassifierPair,
  { rank_by: rankBy, models }: ClassifierComparison,
): string[] {
  const { first, second, ranked } = pair;
  const above = models.findIndex(({ name }) => name === first);
  if (!ranked || models[above + 1].name !== second) return [];
  const claim = ranked.separated
    ? `${first} beats ${second} on ${figureTitle(rankBy)}.`
    : `The data cannot separate ${first} from ${second} on ${figureTitle(rankBy)}.`;
  const otherFigures = (opening: string, word: "better" | "worse"): string[] => {
    const names = FIGURE_NAMES.filter((name) => {
      const other = pair[name];
      const isBetter = other !== null && other.difference < 0 === (FIGURES[name].isLoss ?? false);
      return name !== rankBy && other?.separated && isBetter === (word === "better");
    });
    const listed = new Intl.ListFormat("en-GB").format(names.map(figureTitle));
    return names.length > 0 ? [`${opening} ${first} is ${word} on ${listed}.`] : [];
  };
  const gains = ranked.separated ? [] : otherFigures("Still,", "better");
  return [[claim, ...gains, ...otherFigures("But", "worse")].join(" ")];
}
