import { mean, sum } from "@evaltrap/numerics";
import { checkFilled, checkWhole, mismatchError, namedTensors } from "../../checks.ts";
import type { ModelValues, Signals, Values } from "../../observation.ts";
import { checkedGram, sliceTensors } from "../../slices.ts";
import type { Summaries } from "../../summaries.ts";
import { inBlocks, squaredNorm } from "../../vectors.ts";

/** Unbiased estimates from one batch of `rows` rows (McCandlish et al. 2018, appendix A). */
export interface NoiseEstimate {
  /** tr Σ, the summed variance of one example's gradient. */
  noise: number;
  /** ‖G‖², the squared norm of the true gradient. */
  signal: number;
  rows: number;
}

export function fromSlices(slices: Signals["slices"]): NoiseEstimate {
  const gradients = sliceTensors(slices);
  const count = gradients.length;
  let [scatter, meanSquaredNorm] = [0, 0];
  for (const tensor of gradients[0].keys()) {
    const sums = scatterAboutMean(gradients.map((gradient) => gradient[tensor]));
    scatter += sums.scatter;
    meanSquaredNorm += sums.meanSquaredNorm;
  }
  return estimate(scatter / (count - 1), meanSquaredNorm, count, slices.rows);
}

/** ‖ḡ‖² is the mean of the Gram matrix, and Σ‖gᵢ − ḡ‖² is its trace less k‖ḡ‖². */
export function fromGram(slices: Summaries["slices"]): NoiseEstimate {
  const gram = checkedGram(slices);
  const count = gram.length;
  const ofMean = mean(gram.flat());
  const scatter = sum(gram.map((row, index) => row[index])) - count * ofMean;
  return { ...estimate(scatter / (count - 1), ofMean, count, slices.rows), rows: slices.batchSize };
}

/** Every example is a slice of one row. */
export function fromExampleNorms(squaredNorms: Values, gradients: ModelValues): NoiseEstimate {
  checkFilled("exampleSquaredNorms", squaredNorms);
  checkWhole("The number of exampleSquaredNorms", squaredNorms.length, 2);
  return fromAccumulation({ rows: 1, count: squaredNorms.length, squaredNorms }, gradients);
}

export function fromAccumulation(
  { rows, count, squaredNorms }: Signals["accumulation"],
  gradients: ModelValues,
): NoiseEstimate {
  checkWhole("accumulation.rows", rows, 1);
  checkWhole("accumulation.count", count, 2);
  checkFilled("accumulation.squaredNorms", squaredNorms);
  if (squaredNorms.length > count) {
    throw mismatchError(`There are ${squaredNorms.length} norms for ${count} micro-batches.`);
  }
  const ofMean = sum([...namedTensors("gradients", gradients).values()].map(squaredNorm));
  const excess = mean(squaredNorms) - ofMean;
  // ‖ḡ‖² cannot exceed the mean of ‖gᵢ‖² (Jensen), except by rounding.
  if (squaredNorms.length === count && excess < -1e-3 * ofMean) {
    throw mismatchError(
      "The gradient is longer than the parts that it is the mean of. Pass squared norms, and the mean gradient rather than the sum.",
    );
  }
  return estimate((excess * count) / (count - 1), ofMean, count, rows);
}

/** With V the variance among k slices of m rows: tr Σ = mV and ‖G‖² = ‖ḡ‖² − V/k. */
function estimate(variance: number, ofMean: number, count: number, rows: number): NoiseEstimate {
  return { noise: rows * variance, signal: ofMean - variance / count, rows: count * rows };
}

/** Σ‖gᵢ − ḡ‖² and ‖ḡ‖². */
type Scatter = { scatter: number; meanSquaredNorm: number };

function scatterAboutMean(slices: readonly Values[]): Scatter {
  const sums = { scatter: 0, meanSquaredNorm: 0 };
  const add = slices.length === 2 ? addPair : addSlices;
  inBlocks(slices[0].length, (start, end) => add(sums, slices, start, end));
  return sums;
}

function addSlices(sums: Scatter, slices: readonly Values[], start: number, end: number): void {
  const count = slices.length;
  let { scatter, meanSquaredNorm } = sums;
  for (let index = start; index < end; index++) {
    let total = 0;
    for (let slice = 0; slice < count; slice++) total += slices[slice][index];
    const centre = total / count;
    meanSquaredNorm += centre * centre;
    for (let slice = 0; slice < count; slice++) {
      const gap = slices[slice][index] - centre;
      scatter += gap * gap;
    }
  }
  sums.scatter = scatter;
  sums.meanSquaredNorm = meanSquaredNorm;
}

/** The same sums for the usual two slices, several times as fast without the inner loops. */
function addPair(sums: Scatter, [one, other]: readonly Values[], start: number, end: number): void {
  let { scatter, meanSquaredNorm } = sums;
  for (let index = start; index < end; index++) {
    const left = one[index];
    const right = other[index];
    const centre = (left + right) / 2;
    meanSquaredNorm += centre * centre;
    scatter += (left - centre) * (left - centre);
    scatter += (right - centre) * (right - centre);
  }
  sums.scatter = scatter;
  sums.meanSquaredNorm = meanSquaredNorm;
}
