import type { Columns, Manifold, Verdicts } from "@evaltrap/manifold";
import type { Random } from "@evaltrap/numerics";
import { InputError } from "@evaltrap/outcomes";
import { rangesOf, type SplitName } from "./split.ts";

const BATCH = 4096;

/** A row's distance from 0 and from `boundary_eps` must exceed this share of `boundary_eps`. */
const CLEARANCE = 1e-6;

/** Candidate rows. A row's cell is 2 × its active surface + its label, or −1 if it is unusable. */
export interface Batch {
  /** In the order of the manifold's variables. The next batch overwrites them. */
  columns: Float64Array[];
  margin: Float64Array;
  cells: Int16Array;
}

/**
 * Whether a row was marked. As in a Bloom filter, there are false positives but no false negatives.
 */
export type RowFilter = (columns: readonly ArrayLike<number>[], row: number) => boolean;

/** Draws batches uniformly from the decimals that the split's ranges allow. */
export function createSampler(
  manifold: Manifold,
  split: SplitName,
  random: Random,
  isTaken?: RowFilter,
): () => Batch {
  const { variables } = manifold;
  const eps = manifold.spec.boundary_eps;
  const grids = gridsOf(manifold, split);
  const columns = variables.map(() => new Float64Array(BATCH));
  const named = Object.fromEntries(variables.map((name, index) => [name, columns[index]]));
  const describeRow = (): string => `a point in the ranges of ${split}`;
  const isTrap = split === "boundary_trap";
  const everyRow = [...columns[0].keys()];
  return () => {
    for (const [index, { first, count, scale }] of grids.entries()) {
      const column = columns[index];
      for (let row = 0; row < BATCH; row++) column[row] = (first + random.integer(count)) / scale;
    }
    const verdicts = manifold.judge(named, { describeRow });
    const { margin, active, stable } = verdicts;
    const cells = new Int16Array(BATCH).fill(-1);
    for (const row of isTrap ? trapRows(manifold, named, verdicts) : everyRow) {
      const size = Math.abs(margin[row]);
      if (Math.min(size, Math.abs(size - eps)) <= CLEARANCE * eps) continue;
      if (!isTaken?.(columns, row)) cells[row] = 2 * active[row] + stable[row];
    }
    return { columns, margin, cells };
  };
}

/**
 * The rows near the boundary. A row whose active surface is not the first is kept only if the first
 * surface alone calls it stable, so that a model which learned only that surface is misled.
 */
function trapRows(manifold: Manifold, columns: Columns, verdicts: Verdicts): number[] {
  const near: number[] = [];
  for (let row = 0; row < BATCH; row++) if (verdicts.near_boundary[row]) near.push(row);
  const selected = Object.entries(columns).map(([name, values]) => [
    name,
    Float64Array.from(near.map((row) => values[row])),
  ]);
  const { stable } = manifold.judge(Object.fromEntries(selected), { only: manifold.surfaces[0] });
  return near.filter((row, at) => verdicts.active[row] === 0 || stable[at]);
}

/**
 * Each variable's possible values, as integers to divide by a power of ten. That division gives
 * exactly the double that the written decimal is read as.
 */
function gridsOf(
  manifold: Manifold,
  split: SplitName,
): { first: number; count: number; scale: number }[] {
  return rangesOf(manifold, split).map((range, index) => {
    const name = manifold.variables[index];
    const { decimals } = manifold.spec.variables[name];
    const scale = Number(`1e${decimals}`);
    const [low, high] = range.map((end) => Number((end * scale).toPrecision(15)));
    const [first, last] = [Math.ceil(low), Math.floor(high)];
    if (first >= last || Math.max(-first, last) >= 1e15) {
      const problem = first >= last ? "holds fewer than two values" : "needs more than 15 digits";
      throw new InputError(
        "undrawable-split",
        `Cannot draw ${split}: at ${decimals} decimals, the range of ${name} ${problem}. ` +
          "Change its range or its decimals.",
      );
    }
    return { first, count: last - first + 1, scale };
  });
}

/** Marks rows in a table of hashes, which is far smaller than a set of the rows would be. */
export function markRows(marked: readonly ArrayLike<number>[]): RowFilter {
  const table = new Uint8Array(16 * marked[0].length + 1021);
  const bits = new DataView(new ArrayBuffer(8));
  const slotOf = (columns: readonly ArrayLike<number>[], row: number): number => {
    let hash = 0;
    for (const column of columns) {
      bits.setFloat64(0, column[row]);
      hash = Math.imul(hash ^ bits.getInt32(0), 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 15) ^ bits.getInt32(4), 0x85ebca6b);
    }
    return (hash >>> 1) % table.length;
  };
  for (let row = 0; row < marked[0].length; row++) table[slotOf(marked, row)] = 1;
  return (columns, row) => table[slotOf(columns, row)] === 1;
}
