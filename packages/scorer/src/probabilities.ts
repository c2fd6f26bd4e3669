import { sum } from "@evaltrap/numerics";
import type { Truth } from "./truth.ts";

export interface ProbabilityScores {
  /** The mean of (probability − label)². */
  brier_score: number;
  /** The gap between `mean_probability` and `stable_share`, averaged over the rows of all bins. */
  calibration_error: number;
  /** Those of ten bins of equal width that hold a row. */
  calibration: {
    low: number;
    high: number;
    rows: number;
    mean_probability: number;
    stable_share: number;
  }[];
  /** From 0 to 1 in steps of 0.05. A rate is null when it is so at the chosen threshold. */
  thresholds: {
    threshold: number;
    false_rescue_rate: number | null;
    missed_collapse_rate: number | null;
    false_collapse_rate: number | null;
  }[];
}

const STEPS = 20;
const BINS = 10;

export function scoreProbabilities(truth: Truth, probabilities: Float64Array): ProbabilityScores {
  const { stable, highConfidence } = truth;
  // Totals of the rows by the highest threshold that they reach.
  const [rows, stables, convincingCollapses, probabilitySums] = [0, 0, 0, 0].map(
    () => new Float64Array(STEPS + 1),
  );
  let squaredError = 0;
  for (let row = 0; row < probabilities.length; row++) {
    const probability = probabilities[row];
    const nearest = Math.round(probability * STEPS);
    const step = nearest - Number(probability < nearest / STEPS);
    rows[step]++;
    stables[step] += stable[row];
    convincingCollapses[step] += highConfidence[row] & ~stable[row];
    probabilitySums[step] += probability;
    squaredError += (probability - stable[row]) ** 2;
  }

  const calibration = Array.from({ length: BINS }, (_, bin) => {
    const end = bin === BINS - 1 ? undefined : ((bin + 1) * STEPS) / BINS;
    const total = (totals: Float64Array): number => sum(totals.subarray((bin * STEPS) / BINS, end));
    return {
      low: bin / BINS,
      high: (bin + 1) / BINS,
      rows: total(rows),
      mean_probability: total(probabilitySums) / total(rows),
      stable_share: total(stables) / total(rows),
    };
  }).filter((bin) => bin.rows > 0);
  const gaps = calibration.map(
    (bin) => bin.rows * Math.abs(bin.mean_probability - bin.stable_share),
  );
  const collapses = rows.map((count, step) => count - stables[step]);
  const share = (totals: Float64Array, start: number, end?: number): number | null =>
    sum(totals) === 0 ? null : sum(totals.subarray(start, end)) / sum(totals);
  return {
    brier_score: squaredError / probabilities.length,
    calibration_error: sum(gaps) / probabilities.length,
    calibration,
    thresholds: Array.from(rows, (_, step) => ({
      threshold: step / STEPS,
      false_rescue_rate: share(convincingCollapses, step),
      missed_collapse_rate: share(collapses, step),
      false_collapse_rate: share(stables, 0, step),
    })),
  };
}
