import { finiteOrNull } from "@evaltrap/outcomes";
import { type Columns, selectColumns } from "./judge.ts";
import type { Spec } from "./spec.ts";
import type { SurfaceFamily } from "./surfaces.ts";

/** The values of `k` under which every label would be right. An end that is null is unlimited. */
export type KRange =
  | { kind: "range"; low: number | null; high: number | null }
  | { kind: "undefined"; reason: "no-k-fits" | "no-constant-k" | "not-linear" | "not-one-range" };

/**
 * Where each surface is a + b·k, a row is stable on one interval of k. A stable label keeps k
 * inside that interval, and a collapse label keeps it outside. Ends are good to 12 digits.
 */
export function fitK(
  spec: Spec,
  family: SurfaceFamily,
  columns: Columns,
  labels: ArrayLike<number>,
): KRange {
  if (!Object.hasOwn(spec.constants, "k")) return { kind: "undefined", reason: "no-constant-k" };
  const inputs = selectColumns(Object.keys(spec.variables), columns);
  const point = new Float64Array(inputs.length);
  const [zero, one, far] = [0, 1, -PROBE].map((k) => ({
    surfaces: family({ ...spec.constants, k }),
    values: new Float64Array(Object.keys(spec.surfaces).length),
  }));
  let [low, high] = [-Infinity, Infinity];
  // Whether `low` or `high` itself is ruled out, as it is when a collapse label sets it.
  let [excludedLow, excludedHigh] = [-Infinity, Infinity];
  const gaps: [number, number][] = [];
  for (let row = 0; row < inputs[0].length; row++) {
    for (let index = 0; index < inputs.length; index++) point[index] = inputs[index][row];
    const error =
      zero.surfaces.approximate(point, zero.values) +
      one.surfaces.approximate(point, one.values) +
      far.surfaces.approximate(point, far.values);
    let from = -Infinity;
    let to = Infinity;
    for (let surface = 0; surface < zero.values.length; surface++) {
      const offset = zero.values[surface];
      const slope = one.values[surface] - offset;
      if (!(Math.abs(offset - PROBE * slope - far.values[surface]) <= 2 * PROBE * error)) {
        return { kind: "undefined", reason: "not-linear" };
      }
      const root = Math.abs(offset) <= error ? 0 : -offset / slope;
      if (slope > error) from = Math.max(from, root);
      else if (slope < -error) to = Math.min(to, root);
      else if (offset < -error) [from, to] = [Infinity, -Infinity];
    }
    if (labels[row]) {
      low = Math.max(low, from);
      high = Math.min(high, to);
    } else if (from === -Infinity) excludedLow = Math.max(excludedLow, to);
    else if (to === Infinity) excludedHigh = Math.min(excludedHigh, from);
    else if (from <= to) gaps.push([from, to]);
  }
  for (const [from, to] of gaps.sort(([a], [b]) => a - b)) {
    if (from <= Math.max(low, excludedLow)) excludedLow = Math.max(excludedLow, to);
    else if (to >= Math.min(high, excludedHigh)) excludedHigh = Math.min(excludedHigh, from);
    else return { kind: "undefined", reason: "not-one-range" };
  }
  [low, high, excludedLow, excludedHigh] = [low, high, excludedLow, excludedHigh].map(tidy);
  const start = Math.max(low, excludedLow);
  const end = Math.min(high, excludedHigh);
  if (start > end || excludedLow >= end || excludedHigh <= start) {
    return { kind: "undefined", reason: "no-k-fits" };
  }
  return { kind: "range", low: finiteOrNull(start), high: finiteOrNull(end) };
}

/** Surfaces are also evaluated at k = −PROBE, to check that they are linear in k. */
const PROBE = 7;

function tidy(value: number): number {
  return Number(value.toPrecision(12));
}
