import { dot, mean, quantiles, sum } from "@evaltrap/numerics";
import type { Design } from "./design.ts";
import { centred } from "./scales.ts";

interface Transformation {
  applies(least: number, most: number): boolean;
  apply(value: number): number;
  logSlope(value: number): number;
}

const { abs, log } = Math;

/** The scales on which losses, norms, times, accuracies and error rates tend to add. */
const TRANSFORMATIONS: Transformation[] = [
  { applies: (least) => least > 0, apply: log, logSlope: (y) => -log(y) },
  { applies: (_, most) => most < 0, apply: (y) => -log(-y), logSlope: (y) => -log(-y) },
  ...[1, 100].map((top) => ({
    applies: (least: number, most: number) => least > 0 && most < top,
    apply: (y: number) => log(y / (top - y)),
    logSlope: (y: number) => log(top / (y * (top - y))),
  })),
];
/** What a transformation must add to the log-likelihood to replace the plain values, or an earlier one. */
const LEAST_GAIN = 3;
/** A value further from the median than this many times the middle 90% of them is moved to there. */
const FENCE = 10;
const [HUBER_LIMIT, HUBER_STEPS] = [2.5, 8];

/** The values, centred and of variance 1, after the transformation with the highest likelihood (Box and Cox 1964). */
export function valueScores(given: Float64Array, design: Design): Float64Array {
  const [least, most] = quantiles(given, [0, 1]);
  // Dividing by the largest keeps squares from overflowing.
  const unit = Math.max(abs(least), abs(most));
  const logLikelihood = (values: Float64Array, logSlopes: number): number => {
    const residual = design.residual(values);
    return logSlopes - (values.length / 2) * log(dot(residual, residual) + 1e-300);
  };
  let values = given.map((value) => value / unit);
  let best = logLikelihood(values, -given.length * log(unit)) + LEAST_GAIN;
  for (const { applies, apply, logSlope } of TRANSFORMATIONS) {
    if (!applies(least, most)) continue;
    const transformed = given.map(apply);
    const likelihood = logLikelihood(transformed, sum(given.map(logSlope)));
    if (likelihood > best) [best, values] = [likelihood + LEAST_GAIN, transformed];
  }
  const [low, median, high] = quantiles(values, [0.05, 0.5, 0.95]);
  const fenced = centred(
    values.map((value) => clamp(value - median, FENCE * (high - low) || Infinity)),
  );
  const largest = fenced.reduce((size, value) => Math.max(size, abs(value)), 1e-300);
  const scaled = fenced.map((value) => value / largest);
  const deviation = Math.sqrt(dot(scaled, scaled) / scaled.length) || 1;
  return scaled.map((value) => value / deviation);
}

/** Whether the residuals' kurtosis is within three standard errors, and a half, of the normal's 3. */
export function hasLightTails(residual: Float64Array, design: Design): boolean {
  const squares = studentised(residual, design).map((value) => value * value);
  const kurtosis = dot(squares, squares) / squares.length / mean(squares) ** 2;
  return kurtosis < 3.5 + 3 * Math.sqrt(24 / residual.length);
}

/** The residuals after outliers have been drawn in towards the fit, as in Huber's M-estimate. */
export function robustResidual(scores: Float64Array, design: Design): Float64Array {
  let residual = design.residual(scores);
  let fitted = scores.map((score, row) => score - residual[row]);
  for (let step = 0; step < HUBER_STEPS; step++) {
    const gaps = scores.map((score, row) => score - fitted[row]);
    // The 80% point of |noise| is 1.28 standard deviations, and unlike the median it survives many ties.
    const limit = (HUBER_LIMIT * quantiles(gaps.map(abs), [0.8])[0]) / 1.28;
    const drawnIn = fitted.map(
      (fit, row) => fit + clamp(gaps[row], limit > 1e-9 ? limit : Infinity),
    );
    residual = design.residual(drawnIn);
    fitted = drawnIn.map((value, row) => value - residual[row]);
  }
  return residual;
}

function studentised(residual: Float64Array, design: Design): Float64Array {
  const leverages = design.leverages();
  return residual
    .map((value, row) => value / Math.sqrt(Math.max(1e-6, 1 - leverages[row])))
    .filter((_, row) => leverages[row] < 0.999);
}

function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}
