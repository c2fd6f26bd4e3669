import type { Values } from "../../observation.ts";
import { countNonFinite, inBlocks, squaredNorm } from "../../vectors.ts";

/** ‖w‖², ‖Δw‖² and the non-finite parameters of one tensor; not finite where a signal is missing. */
export interface UpdateSums {
  parameter: number;
  update: number;
  badParameters: number;
}

export function realUpdate(before: Values, after: Values): UpdateSums {
  const sums = { parameter: 0, update: 0, badParameters: 0 };
  inBlocks(before.length, (start, end) => addSquares(sums, before, after, start, end));
  // A finite sum of squares proves every term finite, which saves a pass.
  if (Number.isFinite(sums.parameter + sums.update)) return sums;
  return { ...sums, badParameters: Math.max(countNonFinite(before), countNonFinite(after)) };
}

/** `update` is the caller's estimate of ‖Δw‖². */
export function estimatedUpdate(before: Values, update: number): UpdateSums {
  const parameter = squaredNorm(before);
  const badParameters = Number.isFinite(parameter) ? 0 : countNonFinite(before);
  return { parameter, update, badParameters };
}

/** Both sums are taken in one pass, which costs about as much as one of them. */
function addSquares(
  sums: UpdateSums,
  before: Values,
  after: Values,
  start: number,
  end: number,
): void {
  let { parameter, update } = sums;
  for (let index = start; index < end; index++) {
    const weight = before[index];
    const change = after[index] - weight;
    parameter += weight * weight;
    update += change * change;
  }
  sums.parameter = parameter;
  sums.update = update;
}
