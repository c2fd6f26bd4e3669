import { dot, dotEach, extendBasis } from "@evaltrap/numerics";
import { Resample } from "./resample.ts";
import type { Study } from "./samples.ts";
import { type Levels, levelsOf } from "./variables.ts";

/** The lists have one entry per metric, which is NaN where the correlation is undefined. */
export interface RankCorrelations {
  raw: number[];
  partial: number[];
  /** The rank of the design, intercept included. */
  designRank: number;
}

/** With less than this share of its variance left, a column is determined by the controls. */
const DETERMINED = 1e-10;

/**
 * Raw and partial Spearman correlations of a complete sample in which row i counts `counts[i]`
 * times. Columns are sorted once: the ranks within a resample follow from its counts.
 */
export function prepareRankCorrelations(sample: Study): (counts: Int32Array) => RankCorrelations {
  const size = sample.target.values.length;
  const levelsOfKind = (isText: boolean): Levels[] =>
    sample.controls
      .filter(({ labels }) => (labels !== undefined) === isText)
      .map(({ values }) => levelsOf(values));
  const target = levelsOf(sample.target.values);
  const metrics = sample.metrics.map(({ values }) => levelsOf(values));
  const numeric = levelsOfKind(false);
  // Subtracting group means absorbs the largest factor (or the intercept) at no cost per level.
  const [absorbed = { codes: new Int32Array(size), count: 1 }, ...factors] = levelsOfKind(
    true,
  ).sort((left, right) => right.count - left.count);
  const resample = new Resample(size, absorbed);
  const mostColumns = factors.reduce((total, { count }) => total + count, numeric.length);
  const [targetFit, metricFit] = [0, 1].map(() => new Float64Array(mostColumns));

  return (counts) => {
    resample.load(counts);
    const basis: Float64Array[] = [];
    const addToDesign = (column: Float64Array): void => {
      const total = dot(column, column);
      if (dot(resample.absorb(column), column) > DETERMINED * total) extendBasis(basis, column);
    };
    for (const control of numeric) {
      // Ranks are centred, so with no factor there is nothing to absorb.
      if (absorbed.count === 1) extendBasis(basis, resample.ranks(control));
      else addToDesign(resample.ranks(control));
    }
    for (const { codes, count } of factors) {
      for (let level = 1; level < count; level++) addToDesign(resample.indicator(codes, level));
    }
    const targetRanks = resample.ranks(target);
    const targetTotal = dot(targetRanks, targetRanks);
    const targetWithin = resample.absorb(resample.copy(targetRanks));
    dotEach(basis, targetWithin, targetFit);
    let targetLeft = dot(targetWithin, targetWithin);
    for (let index = 0; index < basis.length; index++) targetLeft -= targetFit[index] ** 2;

    const result: RankCorrelations = {
      raw: [],
      partial: [],
      designRank: resample.absorbedLevels + basis.length,
    };
    const column = resample.column();
    for (const metric of metrics) {
      const total = dot(resample.ranks(metric, column), column);
      result.raw.push(correlation(dot(column, targetRanks), total, targetTotal));
      // The basis and `targetWithin` have group means of 0, so their dot products with the metric
      // are the same whether or not its group means are subtracted.
      let left = total - resample.betweenGroups(column);
      let shared = dot(column, targetWithin);
      dotEach(basis, column, metricFit);
      for (let index = 0; index < basis.length; index++) {
        const fit = metricFit[index];
        left -= fit * fit;
        shared -= fit * targetFit[index];
      }
      const isDefined = left > DETERMINED * total && targetLeft > DETERMINED * targetTotal;
      result.partial.push(isDefined ? correlation(shared, left, targetLeft) : Number.NaN);
    }
    return result;
  };
}

export function correlation(shared: number, leftSquares: number, rightSquares: number): number {
  return Math.max(-1, Math.min(1, shared / Math.sqrt(leftSquares * rightSquares)));
}
