// Two settings often act through one combination: training diverges where the learning rate over the
// batch size is too high, or is best along a line. Products of polynomials fit such a ridge poorly,
// and on a small grid the error that metric and target then share would pass for an association.

import { type Levels, levelsOf, pairsOf } from "../variables.ts";
import type { CandidateTerm } from "./candidates.ts";

/** A control with more values than this is not taken for an axis of a grid. */
const MOST_LEVELS = 12;
const MOST_TERMS = 3000;
/** Terms × rows, which bounds time and memory. */
const MOST_VALUES = 1e6;

/** The weights of two controls' level numbers, the simplest ratio first. */
const DIRECTIONS = [
  [1, 1],
  [1, 2],
  [2, 1],
  [2, 3],
  [3, 2],
  [1, 3],
  [3, 1],
].flatMap(([u, v]) => [
  [u, v],
  [u, -v],
]);

/** A cliff, a kink and a valley, as functions of the signed distance from a line, in steps of the grid. */
const PROFILES: ((distance: number) => number)[] = [
  (distance) => Number(distance > 0),
  Math.abs,
  (distance) => Math.exp(-(distance ** 2) / 2),
];

/** Each profile along each slanted line through the grid of two controls, as far as the limits allow. */
export function ridgeTerms(controls: readonly Float64Array[]): CandidateTerm[] {
  const axes = controls.map(levelsOf).filter(({ count }) => count > 2 && count <= MOST_LEVELS);
  const pairs = pairsOf(axes);
  const limit = Math.min(MOST_TERMS, MOST_VALUES / (controls[0]?.length ?? 1));
  const terms: CandidateTerm[] = [];
  for (const [u, v] of DIRECTIONS) {
    for (const [first, second] of pairs) {
      const further = ridgesAcross(first, second, u, v);
      if (terms.length + further.length > limit) return terms;
      terms.push(...further);
    }
  }
  return terms;
}

function ridgesAcross(first: Levels, second: Levels, u: number, v: number): CandidateTerm[] {
  const positions = Float64Array.from(first.codes, (code, row) => u * code + v * second.codes[row]);
  const lines = [...new Set(positions)].sort((left, right) => left - right).slice(1, -1);
  const length = Math.hypot(u, v);
  return lines.flatMap((line) =>
    PROFILES.map((profile) => ({
      isSimple: true,
      column: () => positions.map((position) => profile((position - line) / length)),
    })),
  );
}
