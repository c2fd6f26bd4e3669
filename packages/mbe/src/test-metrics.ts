import { prepareAdjustment } from "./adjustment/adjust.ts";
import { averageClusters, unitOf } from "./clusters.ts";
import { perCompleteSample, type Study } from "./samples.ts";
import { levelsOf } from "./variables.ts";
import { type VerdictColumns, verdictsOf } from "./verdict.ts";

/** The verdict on each metric of one group. `rawPs` are the p-values of their raw correlations. */
export function testMetrics(
  study: Study,
  rawPs: readonly (number | null)[],
  onMetric?: () => void,
): VerdictColumns[] {
  const evidence = perCompleteSample(study, (sample) => {
    const units = averageClusters(sample);
    const clusters = units.cluster && levelsOf(units.cluster.values);
    const adjust = prepareAdjustment(units.target, units.controls, clusters);
    return units.metrics.map((metric) => {
      onMetric?.();
      return { adjustment: adjust(metric), independent: clusters?.count ?? metric.values.length };
    });
  });
  const whole = evidence.map((each, at) => ({
    ...each,
    classic: { target: study.target.name, raw_p: rawPs[at] },
  }));
  return verdictsOf(whole, study.cluster ? `${unitOf(study)}s` : "rows");
}
