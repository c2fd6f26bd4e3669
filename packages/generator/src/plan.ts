import type { Manifold } from "@evaltrap/manifold";
import { formatNumber, InputError } from "@evaltrap/outcomes";
import type { Batch } from "./sampler.ts";
import type { SplitName } from "./split.ts";

const PILOT_DRAWS = 500_000;
/** A cell with fewer rows than this in the pilot sample would take too long to fill. */
const LEAST_HITS = 10;

/**
 * How many rows each cell (see `Batch`) gets: half of them to each label, shared evenly among the
 * surfaces at which a pilot sample of the ranges finds that label. Throws if the split cannot be drawn.
 */
export function planCells(
  manifold: Manifold,
  split: SplitName,
  rows: number,
  sample: () => Batch,
): Int32Array {
  const { surfaces } = manifold;
  const isTrap = split === "boundary_trap";
  const { hits, draws, lowest, highest } = pilotSample(2 * surfaces.length, sample);
  const isFound = (cell: number): boolean => hits[cell] >= LEAST_HITS;
  const indices = [...surfaces.keys()];
  // In the trap, a surface that occurs with only one label would reveal that label.
  const usable = [0, 1].map((label) =>
    indices.filter((at) => isFound(2 * at + label) && (!isTrap || isFound(2 * at + 1 - label))),
  );
  const refuse = (problem: string, advice: string): never => {
    throw new InputError(
      "undrawable-split",
      `Cannot draw ${split}: of ${draws.toLocaleString("en")} random rows, ${problem}. ` +
        `Their margins ran from ${formatNumber(lowest)} to ${formatNumber(highest)}. ${advice}.`,
    );
  };
  const key = split === "distribution_shift" ? "shifted_range" : "range";
  const change = `Change the ${key} of a variable, or a constant`;
  const eps = manifold.spec.boundary_eps;
  if (isTrap && usable[0].length === 0) {
    refuse(
      `too few lie within boundary_eps (${eps}) on each side of the seam`,
      "Raise boundary_eps, narrow the ranges or give the variables more decimals",
    );
  }
  if (isTrap && surfaces.length > 1 && usable[0].every((at) => at === 0)) {
    refuse(
      `too few near the seam pass the first surface, ${surfaces[0]}, and fail another`,
      "Put first the surface that a naive model would learn, or widen the ranges",
    );
  }
  for (const [label, word] of ["collapse", "are stable"].entries()) {
    if (usable[label].length === 0) refuse(`too few ${word}`, change);
  }
  const neverActive = isTrap ? undefined : indices.find((at) => !usable.flat().includes(at));
  if (neverActive !== undefined)
    refuse(`too few have ${surfaces[neverActive]} as their active surface`, change);

  return shareRows(rows, usable, surfaces.length, isTrap);
}

/** Assigns each label's half of the rows one at a time, to the usable surface with the fewest. */
function shareRows(
  rows: number,
  usable: number[][],
  surfaces: number,
  isTrap: boolean,
): Int32Array {
  const quotas = new Int32Array(2 * surfaces);
  // A surface that lacks one label gets more rows of the other, to keep the totals even.
  const isLopsided = String(usable[0]) !== String(usable[1]);
  for (const label of usable[1].length < usable[0].length ? [1, 0] : [0, 1]) {
    const found = usable[label];
    const load = (at: number): number => {
      const dealt = quotas[2 * at + label] + (isLopsided ? quotas[2 * at + 1 - label] : 0);
      // The first surface decides at most a third of the trap.
      return isTrap && at === 0 && found.length === 2 ? 2 * dealt + 1 : dealt;
    };
    for (let row = label; row < rows; row += 2) {
      const emptiest = found.reduce((best, at) => (load(at) <= load(best) ? at : best));
      quotas[2 * emptiest + label]++;
    }
  }
  return quotas;
}

function pilotSample(
  cellCount: number,
  sample: () => Batch,
): { hits: Int32Array; draws: number; lowest: number; highest: number } {
  const hits = new Int32Array(cellCount);
  let [draws, lowest, highest] = [0, Infinity, -Infinity];
  while (draws < PILOT_DRAWS && hits.some((count) => count < LEAST_HITS)) {
    const { cells, margin } = sample();
    for (let row = 0; row < cells.length && draws < PILOT_DRAWS; row++, draws++) {
      if (cells[row] >= 0) hits[cells[row]]++;
      lowest = Math.min(lowest, margin[row]);
      highest = Math.max(highest, margin[row]);
    }
  }
  return { hits, draws, lowest, highest };
}
