import type { Settings } from "@evaltrap/manifold";
import type { SplitName } from "./split.ts";

export interface SplitSummary {
  name: SplitName;
  rows: number;
  stable: number;
  near_boundary: number;
  active_surface_counts: Record<string, number>;
}

export interface DatasetSummary {
  seed: number;
  settings: Settings;
  splits: SplitSummary[];
}
