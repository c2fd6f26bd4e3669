import { mean, sum } from "@evaltrap/numerics";
import { finiteOrNull } from "@evaltrap/outcomes";
import type { Values } from "../../observation.ts";

// At its first visit a row cannot have been memorised, so its logits are a function of its features
// alone. If labels have nothing to do with features, the classes' logits differ only by chance.

/** Only this many logits are tested, so that memory grows linearly with the number of classes. */
const MOST_LOGITS = 8;
const FEWEST_ROWS = 30;
/** Logits are clipped to this, because saved state must be finite. */
const LARGEST_LOGIT = 1e100;

/** For each label: its rows, and the sums of each of their centred logits and of its square. */
export type FirstVisits = Record<number, { rows: number; totals: number[]; squares: number[] }>;

export function addFirstVisit(
  visits: FirstVisits,
  label: number,
  logits: Values,
  start: number,
  classes: number,
): void {
  const count = Math.min(classes, MOST_LOGITS);
  visits[label] ??= { rows: 0, totals: zeros(), squares: zeros() };
  const group = visits[label];
  let centre = 0;
  for (let index = 0; index < count; index++) centre += logits[start + index] / count;
  group.rows++;
  for (let index = 0; index < count; index++) {
    const value = Math.max(-LARGEST_LOGIT, Math.min(logits[start + index] - centre, LARGEST_LOGIT));
    group.totals[index] += value;
    group.squares[index] += value * value;
  }
}

function zeros(): number[] {
  return Array(MOST_LOGITS).fill(0);
}

/**
 * How far the classes' logits differ beyond chance, as a normal score. Under shuffled labels each
 * logit's between-class sum of squares, over its variance, is χ² with classes − 1 degrees of
 * freedom, and their mean varies no more than that. Null for few rows, one class or constant logits.
 */
export function labelDependence(visits: FirstVisits): number | null {
  const groups = Object.values(visits);
  const rows = sum(groups.map((group) => group.rows));
  if (rows < FEWEST_ROWS) return null;
  const statistics = zeros().flatMap((_, index) => {
    const centre = sum(groups.map(({ totals }) => totals[index])) / rows;
    const squares = sum(groups.map(({ squares }) => squares[index]));
    const scatter = squares - rows * centre ** 2;
    const between = groups.map(
      (group) => group.rows * (group.totals[index] / group.rows - centre) ** 2,
    );
    return scatter > 1e-9 * squares ? [((rows - 1) * sum(between)) / scatter] : [];
  });
  // Wilson and Hilferty's cube root makes χ² nearly normal.
  const freedom = groups.length - 1;
  const variance = 2 / (9 * freedom);
  return finiteOrNull((Math.cbrt(mean(statistics) / freedom) - 1 + variance) / Math.sqrt(variance));
}
