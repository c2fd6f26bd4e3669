// A candidate term enters the design when its statistic exceeds its entry threshold, less a
// reduction that all candidates share. The constants here have no derivation: they were set by
// simulation, as a trade between false claims and power.

import { dot } from "@evaltrap/numerics";

/** The entry threshold of each kind of candidate, before the allowance for multiple comparisons. */
export const BASE_THRESHOLD = { term: 10.5, linkTerm: 12.5, step: 5, derivedStep: 6.5 };
const MAX_REDUCTION = { usual: 6, further: 8 };
/** The further reduction sets in below this value of 1 − R². */
const CLOSE_FIT = 0.25;

/** The target or the metric, on one scale. */
export interface Response {
  scores: Float64Array;
  residual: Float64Array;
}

/**
 * The threshold of the candidate at `index` in a list that starts with the simplest. Under noise
 * alone the statistic is about χ² with 2 degrees of freedom, and exceeds s with probability
 * e^(−s/2). Adding 2·ln(1 + index/4) thus divides the chance of a false entry by 1 + index/4.
 */
export function termThreshold(base: number, index: number): number {
  return base + 2 * Math.log(1 + index / 4);
}

/** Adding 2·ln(count) divides the chance of a false entry by `count`: Bonferroni's correction. */
export function stepThreshold(base: number, count: number): number {
  return base + 2 * Math.log(count);
}

/**
 * The weights of y², xy and x² in a candidate's distance T, where y and x are the dot products of
 * the target's and the metric's residuals with the candidate's own residual, scaled to length 1.
 *
 * In terms of t = y/σ(target) and u = x/σ(metric), T is the squared Mahalanobis
 * distance (t² − 2ρtu + u²)/(1 − ρ²). With the target alone it is t².
 *
 * Let r be the residuals' correlation. With ρ = 0, selection would favour terms along which both
 * residuals move together, and so shrink r even when the link is real. With ρ = r it would take the
 * correlation for granted, and overlook the omitted terms that cause a false one. The compromise
 * ρ = r·|r| leaves a strong correlation nearly intact and shrinks a weak one. The factor 0.999
 * keeps 1 − ρ² above 0.
 *
 * `largest` is the T of a candidate that explains all that the residuals share: ν(1 + |r|)/(1 + |ρ|).
 */
export function statisticWeights(
  responses: readonly Response[],
  residualDf: number,
): { yy: number; xy: number; xx: number; largest: number } {
  const [target, metric] = responses;
  const targetPrecision = precisionOf(target, residualDf);
  if (!metric) return { yy: targetPrecision, xy: 0, xx: 0, largest: residualDf };
  const metricPrecision = precisionOf(metric, residualDf);
  const scale = Math.sqrt(targetPrecision * metricPrecision);
  const r = (dot(target.residual, metric.residual) * scale) / residualDf;
  const rho = 0.999 * r * Math.abs(r);
  const determinant = 1 - rho * rho;
  return {
    yy: targetPrecision / determinant,
    xy: (-2 * rho * scale) / determinant,
    xx: metricPrecision / determinant,
    largest: (residualDf * (1 + Math.abs(r))) / (1 + Math.abs(rho)),
  };
}

/**
 * A candidate's statistic. With one response it is the likelihood ratio −ν·ln(1 − T/ν). T itself is
 * bounded by about ν, so in a small ledger not even a perfect fit would reach a threshold.
 */
export function likelihoodRatio(distance: number, largest: number): number {
  return -largest * Math.log(Math.max(1e-9, 1 - distance / largest));
}

/**
 * How far an entering term's statistic lies above its threshold. The statistic of one response has
 * 1 degree of freedom and that of two has 2, so the former is doubled to make them comparable.
 */
export function excessOf(statistic: number, threshold: number, responseCount: number): number {
  return Math.max(0, (2 / responseCount) * statistic - threshold);
}

/**
 * The amount by which every threshold is lowered: min(cap, 5·ln(1 + E/5)). E is the total excess of
 * the terms selected so far, which measures the initial model's lack of fit. When it is large, there
 * tend to be many more effects that are each too small to pass the full threshold. Left in both
 * residuals, together they would pass for a link. The cap rises as the fit grows close, since what
 * is left may then be misfit alone. A high cap on noisy responses would select a real link away.
 */
export function thresholdReduction(totalExcess: number, responses: readonly Response[]): number {
  const unexplained = Math.max(...responses.map(residualShare));
  const cap =
    MAX_REDUCTION.usual + MAX_REDUCTION.further * Math.max(0, 1 - unexplained / CLOSE_FIT);
  return Math.min(cap, 5 * Math.log(1 + totalExcess / 5));
}

/** 1/σ², where σ² is the residual variance. The small constant keeps a perfect fit finite. */
function precisionOf({ residual }: Response, residualDf: number): number {
  return residualDf / (dot(residual, residual) + 1e-9);
}

/** The residual sum of squares over the total, which is 1 − R² for centred scores. */
export function residualShare({ scores, residual }: Response): number {
  return dot(residual, residual) / dot(scores, scores);
}
