import { dot } from "@evaltrap/numerics";
import { correlation } from "../rank-correlations.ts";
import type { Levels } from "../variables.ts";
import type { Design } from "./design.ts";

export interface PartialCorrelation {
  r: number;
  /** The standard error of Fisher's z = atanh(r). */
  standardError: number;
  residualDf: number;
}

/**
 * The correlation of two residuals from the same design. Its standard error is the largest of:
 *
 * - Fisher's, 1/√(n − rank − 2), which assumes normal noise of constant variance;
 * - a sandwich estimate, without which noise that is large in the same rows of both variables
 *   would pass for a link;
 * - for each of `groupings`, a cluster-robust estimate, without which the rows of one configuration
 *   or question would count as independent evidence;
 * - the change when one row is left out, without which a single coincidence would be certain;
 * - the one that gives the p of a skewed permutation distribution, as two sparse columns have.
 */
export function partialCorrelation(
  x: Float64Array,
  y: Float64Array,
  design: Design,
  groupings: readonly Levels[],
): PartialCorrelation {
  const [xx, yy] = [dot(x, x), dot(y, y)];
  const xy = dot(x, y);
  const r = withinBounds(correlation(xy, xx, yy));
  const leverages = design.leverages();
  // With x and y scaled to length 1, a row's influence on r is xy − r(x² + y²)/2. Residuals are
  // smaller than the noise in rows of high leverage h, so it is divided by √(1 − h), as in the
  // HC2 estimator of MacKinnon and White (1985).
  const influences = x.map(
    (_, row) =>
      (x[row] * y[row]) / Math.sqrt(xx * yy) - (r / 2) * (x[row] ** 2 / xx + y[row] ** 2 / yy),
  );
  let [sandwich, largestShift] = [0, 0];
  for (let row = 0; row < x.length; row++) {
    const left = Math.max(1e-6, 1 - leverages[row]);
    sandwich += influences[row] ** 2 / left;
    const [restX, restY] = [xx - x[row] ** 2 / left, yy - y[row] ** 2 / left];
    const without =
      restX > 1e-9 * xx && restY > 1e-9 * yy
        ? correlation(xy - (x[row] * y[row]) / left, restX, restY)
        : 0;
    largestShift = Math.max(
      largestShift,
      Math.abs(Math.atanh(r) - Math.atanh(withinBounds(without))),
    );
  }
  const varianceOfR = Math.max(
    sandwich,
    ...groupings.map((cells) => clusteredVariance(influences, cells, design)),
  );
  // The delta method carries this to Fisher's z, whose derivative is 1/(1 − r²).
  const robust = Math.sqrt(varianceOfR) / (1 - r * r);
  const { residualDf } = design;
  const skewed = skewedError(
    r,
    (Math.sign(r) * skewnessOf(x) * skewnessOf(y)) / Math.sqrt(x.length),
    residualDf,
  );
  return {
    r,
    standardError: Math.max(robust, largestShift, skewed, 1 / Math.sqrt(residualDf - 2)),
    residualDf,
  };
}

function withinBounds(r: number): number {
  return Math.max(-1 + 1e-9, Math.min(1 - 1e-9, r));
}

/** A cell's total is divided by 1 − h, with h the leverage of its mean. The last factor stands in for Student's t. */
function clusteredVariance(influences: Float64Array, cells: Levels, design: Design): number {
  if (cells.count === influences.length) return 0;
  const totals = new Float64Array(cells.count);
  for (let row = 0; row < influences.length; row++) totals[cells.codes[row]] += influences[row];
  const leverages = design.cellLeverages(cells);
  const scaled = totals.map((total, cell) => total / Math.sqrt(Math.max(0.2, 1 - leverages[cell])));
  return dot(scaled, scaled) * (1 + 2.5 / Math.max(1, cells.count - 1));
}

function skewnessOf(residual: Float64Array): number {
  const cubes = residual.reduce((total, value) => total + value ** 3, 0);
  return (cubes * Math.sqrt(residual.length)) / dot(residual, residual) ** 1.5;
}

/** Takes r√ν for a gamma variable of this skewness, and that to a normal one by Wilson and Hilferty's cube root. */
function skewedError(r: number, skewness: number, residualDf: number): number {
  if (!(skewness > 0.05)) return 0;
  const statistic = Math.abs(r) * Math.sqrt(residualDf);
  const normal = (6 / skewness) * (Math.cbrt(1 + (skewness * statistic) / 2) - 1) + skewness / 6;
  return Math.atanh(Math.abs(r)) / normal;
}
