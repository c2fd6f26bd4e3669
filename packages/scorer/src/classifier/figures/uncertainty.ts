import { type Interval, wilsonInterval } from "@evaltrap/numerics";
import { type Clusters, countCodes } from "../classified.ts";
import type { Statistic } from "./statistic.ts";
import { studentCritical, studentP } from "./student.ts";

/** The first figure minus the second, on the same rows. */
export interface Difference {
  difference: number;
  interval: Interval;
  /** Two-sided. It is below 0.05 exactly when the interval excludes 0. */
  p: number;
}

/** With fewer successes or failures than this, Wilson's interval needs a continuity correction. */
const FEW_EVENTS = 20;
const Z_SQUARED = 3.8415;

/** 95% intervals and paired tests for the statistics of one set of rows. */
export class Uncertainty {
  private readonly influence: Float64Array;
  private readonly clusters?: Clusters;
  /** The number of rows, or Kish's effective number of clusters: (Σ size)² / Σ size². */
  private readonly units: number;
  private readonly critical: number;

  constructor(rows: number, clusters?: Clusters) {
    this.influence = new Float64Array(rows);
    this.clusters = clusters;
    const sizes = clusters && countCodes(clusters.codes, clusters.names.length);
    this.units = Math.max(2, sizes ? rows ** 2 / sumOfSquares(sizes) : rows);
    this.critical = studentCritical(this.units - 1);
  }

  /**
   * A score interval. Moving a mean by d, through rows that lie r away from it, adds d r / n to its
   * variance v, so each end solves d² = t² (v + d r / n). Without the added term the interval is too
   * narrow for a rare class or a perfect score, where v is small only because no bad row was drawn.
   */
  interval(statistic: Statistic): Interval {
    const { value, maximum, rows, reach, proportion, bias = 0, hiddenVariance = 0 } = statistic;
    if (proportion && !this.clusters) return proportionInterval(proportion, 1);
    const { variance, designEffect } = this.varianceOf(statistic);
    const tSquared = this.critical ** 2;
    // Korn and Graubard (1998): a clustered proportion is one of fewer, independent, trials.
    if (proportion) return proportionInterval(proportion, (designEffect * tSquared) / Z_SQUARED);
    const [down, up] = reach.map((distance) => {
      const shift = (tSquared * distance) / (rows / designEffect + tSquared) / 2;
      return shift + Math.sqrt(shift ** 2 + tSquared * (variance + hiddenVariance));
    });
    return [Math.max(0, value - bias - down), Math.min(maximum, value + up)];
  }

  /**
   * A t test on the differences of the influences; for ROC AUC this is DeLong's test. The variance
   * gains one imagined row in favour of each model (Bonett and Price 2012), and the term d² / n that
   * centring removed, so that a handful of rows cannot separate two models.
   */
  difference(first: Statistic, second: Statistic): Difference {
    const difference = first.value - second.value;
    const { variance, designEffect } = this.varianceOf(first, second);
    const rows = Math.min(first.rows, second.rows) / designEffect;
    // A small class may hold no badly ranked row, though one would move the figure by a third of its share.
    const unseen = first.isRank ? 1 / (3 * rows) : 0;
    const oneRow = first.isCount ? 1 / rows : Math.max(unseen, largestSize(this.influence));
    const hidden = (first.hiddenVariance ?? 0) + (second.hiddenVariance ?? 0);
    const error = Math.sqrt(variance + hidden + 2 * oneRow ** 2 + difference ** 2 / rows);
    // Each figure's bias lies somewhere between 0 and its estimate.
    const [least, most] = [difference - (first.bias ?? 0), difference + (second.bias ?? 0)];
    const distanceFromZero = Math.max(0, least, -most);
    const limit = Math.max(first.maximum, second.maximum);
    return {
      difference,
      interval: [
        Math.max(-limit, least - this.critical * error),
        Math.min(limit, most + this.critical * error),
      ],
      p: distanceFromZero === 0 ? 1 : studentP(distanceFromZero / error, this.units - 1),
    };
  }

  /** The design effect is the factor by which clustering raises the variance. */
  private varianceOf(
    statistic: Statistic,
    subtracted?: Statistic,
  ): { variance: number; designEffect: number } {
    const { influence, clusters, units } = this;
    statistic.addInfluence(influence.fill(0), 1);
    subtracted?.addInfluence(influence, -1);
    const independent = sumOfSquares(influence);
    if (!clusters) return { variance: independent, designEffect: 1 };
    const totals = new Float64Array(clusters.names.length);
    for (let row = 0; row < influence.length; row++) totals[clusters.codes[row]] += influence[row];
    const variance = Math.max(independent, (sumOfSquares(totals) * units) / (units - 1));
    // Without any spread to measure it by, the rows of a cluster are taken to be copies.
    const designEffect = independent > 1e-24 ? variance / independent : influence.length / units;
    return { variance, designEffect: Math.max(1, designEffect) };
  }
}

/** Wilson's interval; near 0 and 1 with the continuity correction (Newcombe 1998, method 4). */
export function shareInterval(successes: number, trials: number): Interval {
  const correction = Math.min(successes, trials - successes) < FEW_EVENTS ? 0.5 : 0;
  const [low] = wilsonInterval(Math.max(0, successes - correction), trials) ?? [0];
  const [, high] = wilsonInterval(Math.min(trials, successes + correction), trials) ?? [0, 1];
  return [low, high];
}

function proportionInterval(
  { successes, trials, toFigure }: NonNullable<Statistic["proportion"]>,
  designEffect: number,
): Interval {
  const [low, high] = shareInterval(successes / designEffect, trials / designEffect);
  return [toFigure(low), toFigure(high)];
}

function sumOfSquares(values: Float64Array): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index] * values[index];
  return total;
}

function largestSize(values: Float64Array): number {
  return values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
}
