import { dot } from "@evaltrap/numerics";
import { correlation } from "../rank-correlations.ts";
import type { Levels } from "../variables.ts";
import type { Design } from "./design.ts";

export interface PartialCorrelation {
  r: number;
  /** The standard error of Fisher's z = atanh(r). */
  standardError: number;
}

/**
 * The correlation of two residuals from the same design. Its standard error is the largest of:
 *
 * - Fisher's, 1/√(n − rank − 2), which assumes normal noise of constant variance;
 * - a sandwich estimate, without which noise that is large in the same rows of both variables
 *   would pass for a link;
 * - given `cells`, a cluster-robust estimate, without which repeats of one configuration would
 *   count as independent evidence.
 */
export function partialCorrelation(
  x: Float64Array,
  y: Float64Array,
  design: Design,
  cells?: Levels,
): PartialCorrelation {
  const [xx, yy] = [dot(x, x), dot(y, y)];
  const r = correlation(dot(x, y), xx, yy);
  // With x and y scaled to length 1, a row's influence on r is xy − r(x² + y²)/2. Residuals are
  // smaller than the noise in rows of high leverage h, so it is divided by √(1 − h), as in the
  // HC2 estimator of MacKinnon and White (1985).
  const influences = design.leverages().map((leverage, row) => {
    const influence =
      (x[row] * y[row]) / Math.sqrt(xx * yy) - (r / 2) * (x[row] ** 2 / xx + y[row] ** 2 / yy);
    return influence / Math.sqrt(Math.max(1e-6, 1 - leverage));
  });
  const cellTotals = new Float64Array(cells?.count ?? 0);
  cells?.codes.forEach((cell, row) => {
    cellTotals[cell] += influences[row];
  });
  const varianceOfR = Math.max(dot(influences, influences), dot(cellTotals, cellTotals));
  // The delta method carries this to Fisher's z, whose derivative is 1/(1 − r²).
  const robust = Math.sqrt(varianceOfR) / Math.max(1e-9, 1 - r * r);
  return { r, standardError: Math.max(robust, 1 / Math.sqrt(design.residualDf - 2)) };
}
