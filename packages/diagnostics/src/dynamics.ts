import { areaUnderMargin } from "./instruments/area-under-margin/index.ts";
import { dataMap, type Region } from "./instruments/data-map.ts";
import { el2n } from "./instruments/el2n.ts";
import { forgetting } from "./instruments/forgetting.ts";
import type { Observation } from "./observation.ts";

/** The training dynamics of each example. NaN and null stand for one that was never seen. */
export interface Dynamics {
  aum: Float64Array;
  el2n: Float64Array;
  forgetting: Float64Array;
  /** The mean probability of its label, and that probability's standard deviation. */
  confidence: Float64Array;
  variability: Float64Array;
  region: (Region | null)[];
}

/** The four trackers as one. Summaries make them grow with room to spare, so `read` takes a count. */
export function trackDynamics(examples: number): {
  observe(batch: Observation): void;
  read(count?: number): Dynamics;
} {
  const options = { examples };
  const [margins, errors, forgotten] = [areaUnderMargin, el2n, forgetting].map((make) =>
    make(options),
  );
  const map = dataMap(options);
  return {
    observe(batch) {
      for (const tracker of [margins, errors, forgotten, map]) tracker.observe(batch);
    },
    read: (count = examples) => ({
      aum: margins.scores().subarray(0, count),
      el2n: errors.scores().subarray(0, count),
      forgetting: forgotten.scores().subarray(0, count),
      confidence: map.scores().subarray(0, count),
      variability: map.variability().subarray(0, count),
      region: map.regions().slice(0, count),
    }),
  };
}
