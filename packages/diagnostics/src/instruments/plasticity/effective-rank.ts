import { sum, symmetricEigenvalues } from "@evaltrap/numerics";
import { gramMatrix } from "./gram.ts";

/**
 * exp(entropy of the singular values as shares of their sum) (Roy and Vetterli 2007), of `count`
 * vectors laid end to end; 0 if all are zero. Costs count² × length.
 */
export function effectiveRank(vectors: Float64Array, count: number): number {
  const eigenvalues = symmetricEigenvalues(gramMatrix(vectors, count), count);
  // The square root would lift rounding errors from 1e-16 to 1e-8.
  const floor = eigenvalues[count - 1] * count * Number.EPSILON;
  const singularValues = eigenvalues.filter((value) => value > floor).map(Math.sqrt);
  if (singularValues.length === 0) return 0;
  const total = sum(singularValues);
  return Math.exp(-sum(singularValues.map((value) => (value / total) * Math.log(value / total))));
}
