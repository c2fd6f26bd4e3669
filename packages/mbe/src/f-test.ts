import { normalCdf } from "@evaltrap/numerics";

/** P(F ≥ f), by Paulson's (1942) normal approximation to its cube root. The degrees of freedom need not be whole. */
export function fTail(f: number, numeratorDf: number, denominatorDf: number): number {
  const [a, b] = [2 / (9 * numeratorDf), 2 / (9 * denominatorDf)];
  const root = Math.cbrt(Math.min(f, 1e300));
  return normalCdf(-((1 - b) * root - (1 - a)) / Math.sqrt(a + b * root * root));
}
