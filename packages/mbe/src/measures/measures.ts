import { finiteOrNull } from "@evaltrap/outcomes";
import type { Study } from "../samples.ts";
import { isConstant } from "../variables.ts";
import { errorDrops } from "./error-drop.ts";
import { preparePairMeasures } from "./pairs.ts";

/** Descriptive measures from the generalization literature. They do not affect the verdict. */
export interface FurtherMeasures {
  /** Kendall's τ-b. Null if metric or target does not vary. */
  kendall_tau: number | null;
  /** The mean τ-b over rows that differ in only one control. Null if there are no such rows. */
  granulated_kendall: number | null;
  /** The least normalised conditional mutual information, given up to two controls. */
  conditional_mi: number | null;
  /** The share of out-of-fold squared error that the metric removes. Null below 3 configurations. */
  cv_error_drop: number | null;
}

/** One entry per metric of a complete sample. */
export function furtherMeasures(sample: Study, seed: number): FurtherMeasures[] {
  const controls = sample.controls.filter((control) => !isConstant(control));
  const measurePairs = preparePairMeasures(sample.target, controls);
  const drops = errorDrops({ ...sample, controls }, seed);
  return sample.metrics.map((metric, index) => {
    const { kendall, granulated, information } = measurePairs(metric);
    return {
      kendall_tau: finiteOrNull(kendall),
      granulated_kendall: finiteOrNull(granulated),
      conditional_mi: finiteOrNull(information),
      cv_error_drop: finiteOrNull(drops[index]),
    };
  });
}
