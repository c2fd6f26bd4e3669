import { errorNorm } from "../logits.ts";
import { checkOptionNames } from "../settings.ts";
import {
  defineTracker,
  meanOfVisited,
  TRACKER_OPTIONS,
  type Tracker,
  type TrackerOptions,
} from "../tracker.ts";

export interface El2nReading {
  mean: number | null;
}

/** Each example's mean ‖p − onehot(y)‖ (Paul et al. 2021), from 0 to √2. The highest are hardest. */
export function el2n(options: TrackerOptions): Tracker<El2nReading> {
  checkOptionNames(options, TRACKER_OPTIONS);
  return defineTracker(options, {
    name: "el2n",
    columns: ["error_total"],
    measure: errorNorm,
    summaryColumn: "errors",
    visit({ error_total }, id, error) {
      error_total[id] += error;
    },
    score: ({ error_total, visits }, id) => error_total[id] / visits[id],
    read: (scores) => ({ mean: meanOfVisited(scores) }),
    summarise: (reading) => ({ mean_el2n: reading?.mean }),
  }).tracker;
}
