import { margin } from "../logits.ts";
import { checkOptionNames } from "../settings.ts";
import {
  defineTracker,
  shareOfVisited,
  TRACKER_OPTIONS,
  type Tracker,
  type TrackerOptions,
} from "../tracker.ts";

/** Shares of the examples that were visited. */
export interface ForgettingReading {
  forgotten_share: number | null;
  never_learned_share: number | null;
}

/**
 * How often each example went from right to wrong between visits (Toneva et al. 2019). One that
 * was never right scores its number of visits, which is more than it could have been forgotten.
 */
export function forgetting(options: TrackerOptions): Tracker<ForgettingReading> {
  checkOptionNames(options, TRACKER_OPTIONS);
  return defineTracker(options, {
    name: "forgetting",
    columns: ["events", "was_right"],
    measure: margin,
    summaryColumn: "margins",
    visit({ events, was_right }, id, value) {
      const isRight = value > 0;
      if (was_right[id] && !isRight) events[id]++;
      was_right[id] = isRight ? 1 : 0;
    },
    score: ({ events, was_right, visits }, id) => events[id] || (was_right[id] ? 0 : visits[id]),
    read: (scores, { events, was_right }) => ({
      forgotten_share: shareOfVisited(scores, (id) => events[id] > 0),
      never_learned_share: shareOfVisited(scores, (id) => events[id] === 0 && !was_right[id]),
    }),
    summarise: (reading) => ({
      forgotten_share: reading?.forgotten_share,
      never_learned_share: reading?.never_learned_share,
    }),
  }).tracker;
}
