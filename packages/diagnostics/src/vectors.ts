import type { Values } from "./observation.ts";

export function dot(left: Values, right: Values): number {
  let total = 0;
  for (let index = 0; index < left.length; index++) total += left[index] * right[index];
  return total;
}

export function squaredNorm(values: Values): number {
  return dot(values, values);
}

export function squaredDistance(left: Values, right: Values): number {
  let total = 0;
  for (let index = 0; index < left.length; index++) {
    const difference = left[index] - right[index];
    total += difference * difference;
  }
  return total;
}

const BLOCK = 1024;

/**
 * Calls `work` on consecutive ranges. An instrument runs rarely and on long arrays. V8 would compile
 * one long loop anew on each call, which takes five times as long as calling a short loop often.
 */
export function inBlocks(length: number, work: (start: number, end: number) => void): void {
  for (let start = 0; start < length; start += BLOCK) work(start, Math.min(start + BLOCK, length));
}

export function countNonFinite(values: Values): number {
  let count = 0;
  for (let index = 0; index < values.length; index++) {
    if (!Number.isFinite(values[index])) count++;
  }
  return count;
}
