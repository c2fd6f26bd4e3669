import type { Interval } from "@evaltrap/numerics";
import type { Warning } from "@evaltrap/outcomes";
import { mapNames } from "../../map-names.ts";
import type { Classified } from "../classified.ts";
import { accuracy } from "./counts.ts";
import { guessing } from "./guessing.ts";
import type { Measurements } from "./measure.ts";
import {
  CLASS_FIGURE_NAMES,
  type ClassFigureName,
  FIGURE_NAMES,
  type FigureName,
  parseFigure,
} from "./names.ts";
import { isDefined, type Measured, type Statistic } from "./statistic.ts";
import { type Difference, shareInterval, type Uncertainty } from "./uncertainty.ts";

/** A figure is null where the data cannot give it, and `reasons` then says why. */
type Figures<Name extends string> = Record<Name, number | null> & {
  /** 95% intervals. */
  intervals: Record<Name, Interval | null>;
  reasons: Partial<Record<Name, string>>;
  /** What always guessing the commonest class gets, with the classes' shares as probabilities. */
  guessing: Record<Name, number | null>;
};

/** One class against the rest. `support` counts its rows, and `predicted` those that were given it. */
export type ClassScore = Figures<ClassFigureName> & {
  class: string;
  support: number;
  predicted: number;
};

export type ClassScores = Figures<FigureName> & {
  rows: number;
  /** With two classes, the one that average precision and calibration are about. */
  positive_class: string | null;
  commonest_class: string;
  /** Accuracy minus that of guessing, with a paired test. */
  above_guessing: Difference;
  /** Of the classes in the truth, the one with the lowest F1. */
  worst_class: string;
  classes: ClassScore[];
  /** `[truth][predicted]`, in the order of `classes`. */
  confusion_matrix: number[][];
  /** Those of ten bins of equal width that hold a row. Null when `calibration_error` is. */
  calibration: ReliabilityBin[] | null;
  warnings: Warning[];
};

export interface ReliabilityBin {
  low: number;
  high: number;
  rows: number;
  mean_probability: number;
  /** The share of positives with two classes, and of right predictions with more. */
  observed_share: number;
  /** Of `observed_share`, taking the rows as independent. */
  interval: Interval;
}

export function summarise(
  data: Classified,
  { matrix, counts, overall, byClass, bins, warnings }: Measurements,
  uncertainty: Uncertainty,
): ClassScores {
  const { labels, positive } = data;
  const supports = counts.map(({ tp, fn }) => tp + fn);
  const guess = guessing(supports, positive);
  const classes = data.classes.map((name, index) => ({
    class: name,
    support: supports[index],
    predicted: counts[index].tp + counts[index].fp,
    ...figuresOf(CLASS_FIGURE_NAMES, byClass[index], guess.byClass[index], uncertainty),
  }));
  const guesser = accuracy(
    { labels, predicted: new Int32Array(labels.length).fill(guess.commonest) },
    supports[guess.commonest],
  );
  return {
    rows: labels.length,
    ...figuresOf(FIGURE_NAMES, overall, guess.overall, uncertainty),
    positive_class: positive === undefined ? null : data.classes[positive],
    commonest_class: data.classes[guess.commonest],
    above_guessing: uncertainty.difference(overall.accuracy as Statistic, guesser),
    worst_class: worstFirst(classes)[0].class,
    classes,
    confusion_matrix: matrix,
    calibration:
      bins?.map(({ low, high, rows, meanProbability, observedShare }) => ({
        low,
        high,
        rows,
        mean_probability: meanProbability,
        observed_share: observedShare,
        interval: shareInterval(Math.round(observedShare * rows), rows),
      })) ?? null,
    warnings,
  };
}

interface FoundFigure {
  value: number | null;
  interval: Interval | null;
  guessing: number | null;
  reason: string | null;
}

/** A figure of a score, by a name such as `macro_f1` or `recall:spam`. */
export function lookUp(score: Omit<ClassScores, "warnings">, figure: string): FoundFigure {
  const classes = score.classes.map((each) => each.class);
  const chosen = parseFigure(figure, classes);
  const pick = <Name extends string>(figures: Figures<Name>, name: Name): FoundFigure => ({
    value: figures[name],
    interval: figures.intervals[name],
    guessing: figures.guessing[name],
    reason: figures.reasons[name] ?? null,
  });
  return chosen.class === undefined
    ? pick(score, chosen.name)
    : pick(score.classes[classes.indexOf(chosen.class)], chosen.name);
}

/** By rising F1, with the classes that the truth lacks at the end. */
export function worstFirst(classes: readonly ClassScore[]): ClassScore[] {
  const order = ({ support, f1 }: ClassScore): number => (support > 0 ? (f1 ?? 0) : 2);
  return classes.toSorted((a, b) => order(a) - order(b));
}

function figuresOf<Name extends string>(
  names: readonly Name[],
  measured: Record<Name, Measured>,
  guessed: Record<Name, number | null>,
  uncertainty: Uncertainty,
): Figures<Name> {
  const each = <Value>(compute: (statistic: Statistic) => Value): Record<Name, Value | null> =>
    mapNames(names, (name) => {
      const figure: Measured = measured[name];
      return isDefined(figure) ? compute(figure) : null;
    });
  const reasons = names.filter((name) => !isDefined(measured[name]));
  return {
    ...each(({ value }) => value),
    intervals: each((statistic) => uncertainty.interval(statistic)),
    reasons: mapNames(reasons, (name) => String(measured[name])),
    guessing: guessed,
  };
}
