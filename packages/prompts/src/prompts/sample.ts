import type { Manifold } from "@evaltrap/manifold";
import { createRandom } from "@evaltrap/numerics";

/** What prompts need of a judged truth table. `content_score` is left out on purpose. */
export interface Scenarios {
  name: string;
  manifold: Manifold;
  ids: { at(row: number): string };
  variables: Record<string, Float64Array>;
  /** The active surface, as an index into `manifold.surfaces`. */
  active: Uint8Array;
  /** 1 or 0. */
  stable: Uint8Array;
}

/**
 * Up to `count` of the `rows`. The labels take turns, and within a label the surfaces do, for as
 * long as each has rows left. A larger sample therefore begins with every smaller one.
 */
export function sampleRows(
  scenarios: Scenarios,
  count: number,
  seed: number,
  rows: readonly number[] = [...scenarios.stable.keys()],
): number[] {
  const { ids, stable, active, manifold } = scenarios;
  const stratum = (label: number, surface: number): number[] => {
    // Sorted by id first, so that the order of the file's rows does not matter.
    const members = rows
      .filter((row) => stable[row] === label && active[row] === surface)
      .map((row) => ({ row, id: ids.at(row) }))
      .sort((a, b) => (a.id < b.id ? -1 : 1));
    const order = createRandom(seed, "sample", label, surface).permutation(members.length);
    return Array.from(order.subarray(0, count), (at) => members[at].row);
  };
  const byLabel = [0, 1].map((label) =>
    takeTurns(manifold.surfaces.map((_, surface) => stratum(label, surface))),
  );
  return takeTurns(byLabel).slice(0, count);
}

function takeTurns(lists: readonly number[][]): number[] {
  const length = Math.max(...lists.map((list) => list.length));
  return Array.from({ length }, (_, turn) => lists.flatMap((list) => list[turn] ?? [])).flat();
}

/** Block randomisation: each run of `choices` positions holds every choice once, in random order. */
export function balancedDraw(
  choices: number,
  position: number,
  seed: number,
  purpose: string,
): number {
  const block = Math.floor(position / choices);
  return createRandom(seed, purpose, block).permutation(choices)[position % choices];
}

export function valuesOf({ manifold, variables }: Scenarios, row: number): number[] {
  return manifold.variables.map((name) => variables[name][row]);
}
