import type { Interval } from "@evaltrap/numerics";
import { listSome, type Warning } from "@evaltrap/outcomes";
import { type TableInput, toTable } from "../input.ts";
import { mapNames } from "../map-names.ts";
import { checkModelCount, pairedShares, pairsOf, withHolm } from "../paired.ts";
import type { Classified } from "./classified.ts";
import { type Measurements, measure, measuredFigure } from "./figures/measure.ts";
import { FIGURE_NAMES, FIGURES, type FigureName, parseFigure } from "./figures/names.ts";
import { isDefined, type Measured } from "./figures/statistic.ts";
import { type ClassScores, summarise } from "./figures/summary.ts";
import { type Difference, Uncertainty } from "./figures/uncertainty.ts";
import { type ReadOptions, readModel } from "./read/predictions.ts";
import { readLabelledTruth } from "./read/truth.ts";
import { type ClassifierSettings, classifierSettings, expectedColumns } from "./score.ts";

export interface ClassifierCompareOptions extends ReadOptions {
  /** The figure that orders the models, such as `macro_f1` or `recall:spam`; `accuracy` unless given. */
  rankBy?: string;
}

export interface ClassifierComparison {
  rows: number;
  rank_by: string;
  /** The best first. A `rank` is from 1, shared on a tie, and null if the figure is undefined. */
  models: (Omit<ClassScores, "warnings"> & { name: string; rank: number | null })[];
  /** Every pair, with the higher-ranked model first. */
  pairs: ClassifierPair[];
  settings: ClassifierSettings;
  warnings: Warning[];
}

/** A difference is null if the figure is undefined for either model; its `reasons` say why. */
export interface ClassifierPair extends Record<FigureName, FigureDifference | null> {
  first: string;
  second: string;
  /** Of the figure in `rank_by`, which may be one class's. */
  ranked: FigureDifference | null;
}

interface FigureDifference {
  /** The first model's figure minus the second's. */
  difference: number;
  /** The 95% interval, for this pair alone. */
  interval: Interval;
  p: number;
  /** `p` after Holm's correction over all pairs for this figure. */
  p_holm: number;
  /** Whether `p_holm` is below 0.05. If not, the data cannot separate the two. */
  separated: boolean;
}

interface MeasuredModel {
  name: string;
  data: Classified;
  measurements: Measurements;
}

/** With two classes these are of the positive one, and with more of all. The Brier score then doubles. */
const BY_POSITIVE_CLASS = ["roc_auc", "average_precision", "brier_score", "calibration_error"];

/** Ranks two or more classifiers, given by name, on the same rows, and tests every pair on every figure. */
export async function compareClassifiers(
  predictions: Readonly<Record<string, TableInput>>,
  truthInput: TableInput,
  options: ClassifierCompareOptions,
): Promise<ClassifierComparison> {
  const { rankBy = "accuracy" } = options;
  const names = Object.keys(predictions);
  checkModelCount(names.length);
  const tables = [];
  for (const name of names)
    tables.push(await toTable(predictions[name], name, expectedColumns(options)));
  const truthTable = await toTable(truthInput, "the truth", [options.label]);
  const truth = await readLabelledTruth(truthTable, tables[0], options);
  const { name: rankedName } = parseFigure(rankBy, truth.labels.names);

  const warnings = [...truth.warnings];
  const models: MeasuredModel[] = [];
  for (const [at, name] of names.entries()) {
    const { data, warnings: read } = await readModel(tables[at], truth, options);
    const measurements = measure(data);
    const named = measurements.warnings.map(({ code, message }) => ({
      code,
      message: `${name}: ${message}`,
    }));
    warnings.push(...read, ...named);
    models.push({ name, data, measurements });
  }
  const multiclass = models.filter(({ data }) => data.positive === undefined);
  if (multiclass.length > 0 && multiclass.length < models.length) {
    const message = `The truth has two classes, but further ones come from ${listSome(multiclass.map(({ name }) => name))}. ${listSome(BY_POSITIVE_CLASS)} then have another definition, and are not tested against the other models'.`;
    warnings.push({ code: "different-classes", message });
  }

  const loss = (model: MeasuredModel): number => {
    const figure = figureOf(model, rankBy);
    return isDefined(figure)
      ? figure.value * (FIGURES[rankedName].isLoss ? 1 : -1)
      : Number.MAX_VALUE;
  };
  const ranked = models.toSorted((a, b) => loss(a) - loss(b));
  const pairs = pairsOf(ranked);
  const uncertainty = new Uncertainty(truth.rows.length, truth.clusters);
  const test = (figure: string, first: MeasuredModel, second: MeasuredModel): Difference | null => {
    if (figure === "accuracy" && !truth.clusters) return mcnemar(first.data, second.data);
    const isMixed = multiclass.includes(first) !== multiclass.includes(second);
    if (isMixed && BY_POSITIVE_CLASS.includes(figure)) return null;
    const [a, b] = [figureOf(first, figure), figureOf(second, figure)];
    return isDefined(a) && isDefined(b) ? uncertainty.difference(a, b) : null;
  };
  const differences = mapNames([...new Set([...FIGURE_NAMES, rankBy])], (figure) =>
    withHolm(pairs.map(({ first, second }) => test(figure, first, second))),
  );
  return {
    rows: truth.rows.length,
    rank_by: rankBy,
    models: ranked.map((model) => {
      const { warnings: _, ...scores } = summarise(model.data, model.measurements, uncertainty);
      const ahead = ranked.filter((other) => loss(other) < loss(model)).length;
      return {
        name: model.name,
        rank: isDefined(figureOf(model, rankBy)) ? ahead + 1 : null,
        ...scores,
      };
    }),
    pairs: pairs.map(({ first, second }, at) => ({
      first: first.name,
      second: second.name,
      ranked: differences[rankBy][at],
      ...mapNames(FIGURE_NAMES, (figure) => differences[figure][at]),
    })),
    settings: classifierSettings(truth, options),
    warnings,
  };
}

function figureOf({ data, measurements }: MeasuredModel, figure: string): Measured {
  return measuredFigure(measurements, parseFigure(figure), data.classes);
}

function mcnemar(first: Classified, second: Classified): Difference {
  let [onlyFirst, onlySecond] = [0, 0];
  for (let row = 0; row < first.labels.length; row++) {
    const isFirstRight = first.predicted[row] === first.labels[row];
    if (isFirstRight === (second.predicted[row] === second.labels[row])) continue;
    if (isFirstRight) onlyFirst++;
    else onlySecond++;
  }
  const { difference, interval, p } = pairedShares(onlyFirst, onlySecond, first.labels.length);
  return { difference, interval, p };
}
