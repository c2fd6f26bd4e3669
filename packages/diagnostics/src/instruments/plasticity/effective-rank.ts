import { sum, symmetricEigenvalues } from "@evaltrap/numerics";
import { gramMatrix } from "./gram.ts";

/** The singular values of `count` vectors laid end to end. Costs count² × length. */
export function singularValuesOf(vectors: Float64Array, count: number): Float64Array {
  const eigenvalues = symmetricEigenvalues(gramMatrix(vectors, count), count);
  // The square root would lift rounding errors from 1e-16 to 1e-8.
  const floor = eigenvalues[count - 1] * count * Number.EPSILON;
  return eigenvalues.filter((value) => value > floor).map(Math.sqrt);
}

/** exp(entropy of the singular values as shares of their sum) (Roy and Vetterli 2007); 0 if all are zero. */
export function effectiveRank(singularValues: ArrayLike<number>): number {
  const total = sum(singularValues);
  let entropy = 0;
  for (let index = 0; index < singularValues.length; index++) {
    const share = singularValues[index] / total;
    if (share > 0) entropy -= share * Math.log(share);
  }
  return total > 0 ? Math.exp(entropy) : 0;
}
