import type { Columns, Manifold } from "@evaltrap/manifold";
import { PALETTE } from "../palette.ts";
import type { LegendEntry } from "../svg.ts";

/** The scorer's `Truth` with a model's answers: `{ ...truth, predictions }`. One entry per row. */
export interface StabilityRows {
  manifold: Pick<Manifold, "settings" | "surfaces">;
  variables: Columns;
  contentScore: ArrayLike<number>;
  margin: Float64Array;
  active: Uint8Array;
  stable: Uint8Array;
  /** 1 where `content_score` is at least `high_confidence`. */
  highConfidence: ArrayLike<number>;
  /** 1 stable, 0 collapse. */
  predictions: ArrayLike<number>;
}

export interface StabilityCounts {
  right: number;
  /** Called stable and collapses, but is under `high_confidence`, so not a false rescue. */
  other_missed_collapses: number;
  false_collapses: number;
  false_rescues: number;
}

/** In the order of drawing, so that the worst lie on top. Shape repeats what colour says. */
export const OUTCOMES: readonly (LegendEntry & { key: keyof StabilityCounts })[] = [
  { key: "right", label: "right", colour: PALETTE.grey },
  {
    key: "other_missed_collapses",
    label: "other missed collapse",
    colour: PALETTE.purple,
    symbol: "diamond",
  },
  { key: "false_collapses", label: "false collapse", colour: PALETTE.blue, symbol: "square" },
  { key: "false_rescues", label: "false rescue", colour: PALETTE.vermilion, symbol: "triangle" },
];

/** Each row's index into `OUTCOMES`. */
export function outcomesOf({ stable, highConfidence, predictions }: StabilityRows): Uint8Array {
  return stable.map((label, row) => {
    if (label === predictions[row]) return 0;
    if (label === 1) return 2;
    return highConfidence[row] ? 3 : 1;
  });
}

/** How many rows the stability plot shows of each kind. */
export function stabilityCounts(rows: StabilityRows): StabilityCounts {
  const counts = { right: 0, other_missed_collapses: 0, false_collapses: 0, false_rescues: 0 };
  for (const outcome of outcomesOf(rows)) counts[OUTCOMES[outcome].key]++;
  return counts;
}
