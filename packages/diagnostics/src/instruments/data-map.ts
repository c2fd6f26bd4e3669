import { labelProbability } from "../logits.ts";
import { withDefaults } from "../settings.ts";
import {
  defineTracker,
  shareOfVisited,
  TRACKER_OPTIONS,
  type Tracker,
  type TrackerOptions,
} from "../tracker.ts";

export interface DataMapOptions extends TrackerOptions {
  /** An example with at least this variability is ambiguous. Default 0.2. */
  ambiguousVariability?: number;
  /** Any other is easy from this confidence up, and hard below it. Default 0.5. */
  easyConfidence?: number;
}

export type Region = "easy" | "ambiguous" | "hard";

/** Shares of the examples that were visited. They add up to 1. */
export interface DataMapReading {
  easy_share: number | null;
  ambiguous_share: number | null;
  hard_share: number | null;
}

/** Its `scores()` are the confidences: each example's mean probability of its label. */
export interface DataMap extends Tracker<DataMapReading> {
  /** The standard deviation of that probability, by id; NaN for an example never visited. */
  variability(): Float64Array;
  regions(): (Region | null)[];
}

/** Places each example by confidence and variability (Swayamdipta et al. 2020). */
export function dataMap(options: DataMapOptions): DataMap {
  const { ambiguousVariability, easyConfidence } = withDefaults(
    options,
    { ambiguousVariability: 0.2, easyConfidence: 0.5 },
    TRACKER_OPTIONS,
  );

  const { tracker, columns } = defineTracker(options, {
    name: "data_map",
    columns: ["confidence", "scatter"],
    measure: labelProbability,
    summaryColumn: "probabilities",
    // Welford's running mean and sum of squared deviations.
    visit({ confidence, scatter, visits }, id, probability) {
      const gap = probability - confidence[id];
      confidence[id] += gap / visits[id];
      scatter[id] += gap * (probability - confidence[id]);
    },
    score: ({ confidence }, id) => confidence[id],
    read: (scores): DataMapReading => ({
      easy_share: shareOfVisited(scores, (id) => regionOf(id) === "easy"),
      ambiguous_share: shareOfVisited(scores, (id) => regionOf(id) === "ambiguous"),
      hard_share: shareOfVisited(scores, (id) => regionOf(id) === "hard"),
    }),
    summarise: (reading) => ({
      easy_share: reading?.easy_share,
      ambiguous_share: reading?.ambiguous_share,
      hard_share: reading?.hard_share,
    }),
  });

  function variabilityOf(id: number): number {
    return Math.sqrt(columns.scatter[id] / columns.visits[id]);
  }

  function regionOf(id: number): Region | null {
    if (columns.visits[id] === 0) return null;
    if (variabilityOf(id) >= ambiguousVariability) return "ambiguous";
    return columns.confidence[id] >= easyConfidence ? "easy" : "hard";
  }

  return {
    ...tracker,
    variability: () => columns.visits.map((_, id) => variabilityOf(id)),
    regions: () => Array.from(columns.visits, (_, id) => regionOf(id)),
  };
}
