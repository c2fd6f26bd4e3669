// This is written by hand because a library's t quantile would be most of this package's size.

/** The t with P(|T| ≤ t) = 0.9 for Student's T; NaN below half a degree of freedom. */
export function studentT90(freedom: number): number {
  if (!(freedom >= 0.5)) return NaN;
  const peak = gammaRatio(freedom / 2) / Math.sqrt(Math.PI * freedom);
  // Newton's method from below the normal's 1.645. The curve is concave, so it never overshoots.
  let t = 1.6;
  for (let step = 1; step > 1e-9 * t; t += step) {
    const density = peak * Math.exp((-(freedom + 1) / 2) * Math.log1p((t * t) / freedom));
    step = 0.45 / density - t * massSeries(t, freedom);
  }
  return t;
}

/** P(0 ≤ T ≤ t) / (t · density) = ₂F₁(1, (ν + 1)/2; 3/2; t²/(ν + t²)). */
function massSeries(t: number, freedom: number): number {
  const x = (t * t) / (freedom + t * t);
  let total = 0;
  for (let index = 0, term = 1; term > 1e-18 * total; index++) {
    total += term;
    term *= (x * (freedom + 1 + 2 * index)) / (3 + 2 * index);
  }
  return total;
}

/** Γ(x + ½) / Γ(x), by Stirling's series once the recurrence has raised x to 30. */
function gammaRatio(x: number): number {
  if (x < 30) return (gammaRatio(x + 1) * x) / (x + 0.5);
  const series = -1 / (8 * x) + 1 / (192 * x ** 3) - 1 / (640 * x ** 5) + 17 / (14336 * x ** 7);
  return Math.sqrt(x) * Math.exp(series);
}
