import { normalQuantile } from "@evaltrap/numerics";
import { selectionConstant } from "./ranking.ts";

/** What a grid of runs will be able to show. Null where it is too small to show anything. */
export interface Reach {
  /** The gap to the best, in standard deviations between repeats, that rules a configuration out 4 times in 5. */
  separable_gap: number | null;
  /** The correlation that an audit of one metric shows 4 times in 5, if the settings' effects are simple. */
  detectable_r: number | null;
}

/** `levels` holds the number of values of each setting that varies. */
export function reachOf(levels: readonly number[], repeats: number): Reach {
  const configurations = levels.reduce((product, count) => product * count, 1);
  const power = normalQuantile(0.8);
  const df = Math.min(configurations, Math.max(5, Math.ceil(configurations / 2))) * (repeats - 1);
  const mainEffects = levels.reduce((total, count) => total + count - 1, 1);
  const left = configurations - mainEffects - (levels.length * (levels.length - 1)) / 2;
  return {
    separable_gap:
      configurations > 1 && df >= 2
        ? (selectionConstant(configurations, df) + power) * Math.sqrt(2 / repeats)
        : null,
    detectable_r:
      left >= 10 ? Math.tanh((1.08 * (normalQuantile(0.975) + power)) / Math.sqrt(left - 2)) : null,
  };
}
