import { ranks } from "@evaltrap/numerics";
import { finiteOrNull } from "@evaltrap/outcomes";
import { perCompleteSample, type Study } from "../samples.ts";
import { indicesByKey, isConstant, takeRows } from "../variables.ts";
import { dropsOver, errorDrops, heldOutErrors } from "./error-drop.ts";
import { preparePairMeasures } from "./pairs.ts";
import { prepareSignErrors, type SignErrors } from "./sign-error.ts";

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
  /** How often metric and target move in opposite directions between configurations that differ in one control. */
  sign_error: SignErrors;
  sign_error_by_control: Record<string, SignErrors>;
  /**
   * With groups: the share of this group's squared error that the metric removes, after fitting on
   * the other groups; in the pooled row, over all of them. Null below 3 groups.
   */
  transfer_error_drop?: number | null;
}

/** One entry per metric of a complete sample. */
export function furtherMeasures(sample: Study, seed: number): FurtherMeasures[] {
  const controls = sample.controls.filter((control) => !isConstant(control));
  const measurePairs = preparePairMeasures(sample.target, controls);
  const signErrors = prepareSignErrors(sample.target, controls);
  const drops = errorDrops({ ...sample, controls }, seed);
  return sample.metrics.map((metric, index) => {
    const { kendall, granulated, information } = measurePairs(metric);
    const { overall, byControl } = signErrors(metric);
    return {
      kendall_tau: finiteOrNull(kendall),
      granulated_kendall: finiteOrNull(granulated),
      conditional_mi: finiteOrNull(information),
      cv_error_drop: finiteOrNull(drops[index]),
      sign_error: overall,
      sign_error_by_control: byControl,
    };
  });
}

/** For each metric, the transfer to each group by its name, and to all as `pooled`. The study's `cluster` holds the groups. */
export function transferMeasures(study: Study): Map<string, number | null>[] {
  return perCompleteSample(study, (sample) => {
    const { values: groups, labels = [] } = sample.cluster ?? sample.target;
    const members = [...indicesByKey(groups).values()];
    if (members.length < 3) return sample.metrics.map(() => new Map());
    // Ranks are taken within each group, since a held-out group's own level cannot be known.
    const withinGroups = (values: Float64Array): Float64Array => {
      const scores = new Float64Array(values.length);
      for (const rows of members) {
        const own = ranks(takeRows({ name: "", values }, rows).values);
        for (const [at, row] of rows.entries())
          scores[row] = (values.length * (own[at] - 0.5)) / rows.length;
      }
      return scores;
    };
    const errors = heldOutErrors(sample, Int32Array.from(groups), withinGroups);
    const parts = [...errors].map(([group, fold]) => ({
      name: labels[group],
      drops: dropsOver([fold], sample),
    }));
    parts.push({ name: "pooled", drops: dropsOver([...errors.values()], sample) });
    return sample.metrics.map(
      (_, index) => new Map(parts.map(({ name, drops }) => [name, finiteOrNull(drops[index])])),
    );
  });
}
