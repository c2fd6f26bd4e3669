import { finiteOrNull } from "@evaltrap/outcomes";
import type { Tensor, Values } from "../../observation.ts";
import { inBlocks } from "../../vectors.ts";
import type { TensorStatistics } from "./types.ts";

type Tally = Record<"nans" | "infinites" | "zeros" | "total" | "min" | "max", number>;

export function describeTensor(name: string, tensor: Tensor): TensorStatistics {
  const { data, shape } = tensor;
  const tally = { nans: 0, infinites: 0, zeros: 0, total: 0, min: Infinity, max: -Infinity };
  inBlocks(data.length, (start, end) => addToTally(tally, data, start, end));
  const { nans, infinites, zeros, total, min, max } = tally;
  const count = data.length - nans - infinites;
  const mean = total / count;
  const squares = squaresAbout(mean, data);
  return {
    name,
    shape: [...shape],
    nan_count: nans,
    infinite_count: infinites,
    zero_count: zeros,
    mean: finiteOrNull(mean),
    sd: finiteOrNull(Math.sqrt(squares / count)),
    min: finiteOrNull(min),
    max: finiteOrNull(max),
    feature_scales: shape.length === 2 ? featureScales(tensor) : null,
  };
}

export function nonFiniteCount(tensor: TensorStatistics): number {
  return tensor.nan_count + tensor.infinite_count;
}

function addToTally(tally: Tally, data: Values, start: number, end: number): void {
  let { zeros, total, min, max } = tally;
  for (let index = start; index < end; index++) {
    const value = data[index];
    if (Number.isFinite(value)) {
      total += value;
      // Without a branch, which the zeros of an image or a one-hot code would mispredict.
      zeros += +(value === 0);
      if (value < min) min = value;
      if (value > max) max = value;
    } else if (value === Infinity || value === -Infinity) tally.infinites++;
    else tally.nans++;
  }
  tally.zeros = zeros;
  tally.total = total;
  tally.min = min;
  tally.max = max;
}

function squaresAbout(mean: number, data: Values): number {
  let squares = 0;
  for (let index = 0; index < data.length; index++) {
    const value = data[index];
    if (Number.isFinite(value)) squares += (value - mean) * (value - mean);
  }
  return squares;
}

function widenRanges(lows: Float64Array, highs: Float64Array, data: Values, start: number): void {
  for (let feature = 0; feature < lows.length; feature++) {
    const value = data[start + feature];
    if (value < lows[feature]) lows[feature] = value;
    if (value > highs[feature]) highs[feature] = value;
  }
}

// Scale is the largest magnitude, because a rare pixel or category has a tiny sd at any scale.
function featureScales({ data, shape }: Tensor): TensorStatistics["feature_scales"] {
  const [rows, width] = shape;
  const lows = new Float64Array(width).fill(Infinity);
  const highs = new Float64Array(width).fill(-Infinity);
  for (let row = 0; row < rows; row++) widenRanges(lows, highs, data, row * width);
  let [largest, smallest, most, least] = [-1, -1, 0, Infinity];
  let varying = 0;
  for (let feature = 0; feature < width; feature++) {
    const peak = Math.max(highs[feature], -lows[feature]);
    if (!(lows[feature] < highs[feature] && peak < Infinity)) continue;
    varying++;
    if (peak > most) [largest, most] = [feature, peak];
    if (peak < least) [smallest, least] = [feature, peak];
  }
  if (varying < 2) return null;
  return { largest, smallest, ratio: Math.min(most / least, Number.MAX_VALUE) };
}
