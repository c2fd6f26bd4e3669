import { extendBasis, mean, normalQuantile } from "@evaltrap/numerics";
import { levelsOf } from "../variables.ts";

/** Ranks with ties averaged, rescaled to (2·rank − 1)/n − 1, which lies in (−1, 1). */
export function uniformScores(values: Float64Array): Float64Array {
  const { codes, count } = levelsOf(values);
  const scores = new Float64Array(count);
  for (const code of codes) scores[code]++;
  for (let level = 0, below = 0; level < count; level++) {
    const tied = scores[level];
    scores[level] = (2 * below + tied) / values.length - 1;
    below += tied;
  }
  return values.map((_, row) => scores[codes[row]]);
}

/** The rankits Φ⁻¹((rank − ½)/n), from uniform scores. */
export function normalScores(uniform: Float64Array): Float64Array {
  return uniform.map((score) => normalQuantile((score + 1) / 2));
}

export function centred(values: Float64Array): Float64Array {
  const centre = mean(values);
  return values.map((value) => value - centre);
}

export function times(left: Float64Array, right: Float64Array): Float64Array {
  const product = new Float64Array(left.length);
  for (let row = 0; row < left.length; row++) product[row] = left[row] * right[row];
  return product;
}

/**
 * Polynomials of degree 1, 2, ..., orthonormal over the sample (Stieltjes' procedure). Plain powers
 * would be nearly collinear. There are fewer than `degree` if the values have too few levels.
 */
export function polynomials(values: Float64Array, degree: number): Float64Array[] {
  const basis: Float64Array[] = [new Float64Array(values.length).fill(values.length ** -0.5)];
  while (basis.length <= degree && extendBasis(basis, times(values, basis[basis.length - 1])));
  return basis.slice(1);
}
