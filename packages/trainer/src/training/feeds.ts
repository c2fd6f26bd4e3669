import { createRandom } from "@evaltrap/numerics";
import { type Elements, sizeOf } from "../graph/value.ts";
import type { Batch, Examples, Hyperparameters, TrainingState } from "../types.ts";
import type { Mask } from "./forward.ts";

/** Below this width a loop copies a row faster than making a view of it does. */
const WIDE_ROW = 48;

/** Packs equal-sized batches one after another, reusing the buffer `room` if they fit. */
export function gatherRows(
  { features, labels }: Examples,
  batches: readonly Batch[],
  width: number,
  room?: ArrayBufferLike,
): [Float32Array, Int32Array] {
  const count = batches.length * batches[0].length;
  const size = count * width;
  const fits = room !== undefined && room.byteLength >= size * Float32Array.BYTES_PER_ELEMENT;
  const gathered = fits ? new Float32Array(room, 0, size) : new Float32Array(size);
  const classes = new Int32Array(count);
  let place = 0;
  for (const batch of batches) {
    for (let index = 0; index < batch.length; index++, place++) {
      const from = batch[index] * width;
      const to = place * width;
      classes[place] = labels[batch[index]];
      if (width >= WIDE_ROW) gathered.set(features.subarray(from, from + width), to);
      else for (let at = 0; at < width; at++) gathered[to + at] = features[from + at];
    }
  }
  return [gathered, classes];
}

/** The dropout masks of the next `steps` steps. They depend only on the seed and the step. */
export function drawMasks(
  masks: readonly Mask[],
  { seed, step }: TrainingState,
  steps: number,
): Float32Array[] {
  return masks.map(({ value, ratio }, layer) => {
    const size = sizeOf(value.shape);
    const drawn = new Float32Array(steps * size).fill(1 / (1 - ratio));
    const logKept = Math.log1p(-ratio);
    for (let offset = 0; offset < steps; offset++) {
      const random = createRandom(seed, "dropout", step + offset, layer);
      // The gaps between dropped places are geometric, so only those places cost a draw.
      const gap = (): number => Math.floor(Math.log(1 - random.uniform()) / logKept);
      for (let at = gap(); at < size; at += 1 + gap()) drawn[offset * size + at] = 0;
    }
    return drawn;
  });
}

export function optimizerFeeds(
  { parameters, moments, step }: TrainingState,
  { learningRate, weightDecay = 0 }: Hyperparameters,
  steps: number,
): Elements[] {
  const numbers = new Float64Array(steps).map((_, offset) => step + offset + 1);
  return [
    parameters,
    moments,
    Float64Array.of(learningRate),
    Float64Array.of(weightDecay),
    numbers,
  ];
}
