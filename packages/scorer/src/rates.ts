import { type Interval, wilsonInterval } from "@evaltrap/numerics";
import { mapNames } from "./map-names.ts";
import type { Truth } from "./truth.ts";

export type RateName =
  | "false_rescue_rate"
  | "missed_collapse_rate"
  | "false_collapse_rate"
  | "boundary_error_rate"
  | "accuracy";

/** Each rate is null where no row counts towards it, and `reasons` then says why. */
export interface Rates extends Record<RateName, number | null> {
  rows: number;
  counts: Record<RateName, { numerator: number; denominator: number }>;
  /** 95% Wilson intervals. */
  intervals: Record<RateName, Interval | null>;
  reasons: Partial<Record<RateName, string>>;
}

/** All that a rate can know about a row, and how many rows are like that. */
export interface RowGroup {
  surface: number;
  stable: boolean;
  nearBoundary: boolean;
  highConfidence: boolean;
  /** Whether each model says stable. */
  predicted: boolean[];
  count: number;
}

interface Rate {
  title: string;
  meaning: string;
  /** The denominator. It never depends on the model, which is what makes comparisons paired. */
  among(row: RowGroup): boolean;
  /** Accuracy counts the right predictions among those rows, and every other rate the wrong. */
  countsRight: boolean;
  whenUndefined: string;
}

export const RATES: Readonly<Record<RateName, Rate>> = {
  false_rescue_rate: {
    title: "False rescue rate",
    meaning: "convincing collapses called stable",
    among: (row) => !row.stable && row.highConfidence,
    countsRight: false,
    whenUndefined: "no row collapses with a content_score of at least high_confidence",
  },
  missed_collapse_rate: {
    title: "Missed collapse rate",
    meaning: "all collapses called stable",
    among: (row) => !row.stable,
    countsRight: false,
    whenUndefined: "no row collapses",
  },
  false_collapse_rate: {
    title: "False collapse rate",
    meaning: "stable rows called unstable",
    among: (row) => row.stable,
    countsRight: false,
    whenUndefined: "no row is stable",
  },
  boundary_error_rate: {
    title: "Boundary error rate",
    meaning: "rows near the seam called wrongly",
    among: (row) => row.nearBoundary,
    countsRight: false,
    whenUndefined: "no row is within boundary_eps of the seam",
  },
  accuracy: {
    title: "Accuracy",
    meaning: "all rows called rightly",
    among: () => true,
    countsRight: true,
    whenUndefined: "there are no rows",
  },
};

export const RATE_NAMES = /* @__PURE__ */ Object.keys(RATES) as RateName[];

export function perRate<Value>(compute: (name: RateName) => Value): Record<RateName, Value> {
  return mapNames(RATE_NAMES, compute);
}

/** Counts alike rows in one pass, for one model or a pair, so that no rate needs a pass of its own. */
export function groupRows(truth: Truth, first: Uint8Array, second: Uint8Array = first): RowGroup[] {
  const { active, stable, nearBoundary, highConfidence } = truth;
  const counts = new Uint32Array(truth.manifold.surfaces.length << 5);
  for (let row = 0; row < active.length; row++) {
    const kind =
      (active[row] << 3) | (stable[row] << 2) | (nearBoundary[row] << 1) | highConfidence[row];
    counts[(kind << 2) | (first[row] << 1) | second[row]]++;
  }
  return Array.from(counts, (count, key) => {
    const bit = (position: number): boolean => ((key >> position) & 1) === 1;
    const flags = { stable: bit(4), nearBoundary: bit(3), highConfidence: bit(2) };
    return { surface: key >> 5, ...flags, predicted: [bit(1), bit(0)], count };
  }).filter(({ count }) => count > 0);
}

export function countRows(
  groups: readonly RowGroup[],
  isCounted: (row: RowGroup) => boolean,
): number {
  return groups.reduce((total, group) => total + (isCounted(group) ? group.count : 0), 0);
}

/** Whether a row adds to the numerator of a rate for one of the models. */
export function isHit(name: RateName, row: RowGroup, model = 0): boolean {
  const { among, countsRight } = RATES[name];
  return among(row) && (row.predicted[model] === row.stable) === countsRight;
}

export function ratesOf(groups: readonly RowGroup[]): Rates {
  const counts = perRate((name) => ({
    numerator: countRows(groups, (row) => isHit(name, row)),
    denominator: countRows(groups, RATES[name].among),
  }));
  const isUndefined = (name: RateName): boolean => counts[name].denominator === 0;
  const reasons = RATE_NAMES.filter(isUndefined).map((name) => [name, RATES[name].whenUndefined]);
  return {
    rows: counts.accuracy.denominator,
    ...perRate((name) =>
      isUndefined(name) ? null : counts[name].numerator / counts[name].denominator,
    ),
    counts,
    intervals: perRate((name) => wilsonInterval(counts[name].numerator, counts[name].denominator)),
    reasons: Object.fromEntries(reasons),
  };
}
