import { sum } from "@evaltrap/numerics";
import { InputError } from "@evaltrap/outcomes";
import { mapStudy, type Study } from "./samples.ts";
import { indicesByKey, isConstant, isSeed, takeRows, type Variable } from "./variables.ts";

/** One row per configuration: the mean of its runs. The sample is complete. */
export function averageClusters(sample: Study): Study {
  if (!sample.cluster) return sample;
  const clusters = [...indicesByKey(sample.cluster.values).values()];
  // Means are taken about the first run, so that equal values average to exactly that value.
  const average = (variable: Variable): Variable => ({
    ...variable,
    values: Float64Array.from(clusters, (rows) => {
      const first = variable.values[rows[0]];
      return (
        first + sum(rows.map((row) => variable.values[row] / rows.length - first / rows.length))
      );
    }),
  });
  const controls = sample.controls.filter((control) => !variesWithin(clusters, control));
  return mapStudy({ ...sample, controls, cluster: undefined }, average);
}

/**
 * Throws if a control varies within clusters, unless it is a seed or every cluster holds the same
 * values of it. Otherwise its effect would stay in the cluster means and could not be adjusted for.
 */
export function refuseMixedClusters({ cluster, controls }: Study): void {
  if (!cluster) return;
  const byCluster = indicesByKey(cluster.values);
  byCluster.delete(Number.NaN);
  const clusters = [...byCluster.values()];
  for (const control of controls) {
    if (isSeed(control) || !variesWithin(clusters, control)) continue;
    const contents = clusters.map((rows) => takeRows(control, rows).values.sort().join());
    if (new Set(contents).size === 1) continue;
    throw new InputError(
      "mixed-cluster",
      `Runs with the same "${cluster.name}" differ in the control "${control.name}". ` +
        `Cluster by what names one configuration, such as --cluster ${cluster.name},${control.name}, or drop that control.`,
    );
  }
}

function variesWithin(clusters: readonly number[][], control: Variable): boolean {
  return clusters.some((rows) => !isConstant(takeRows(control, rows)));
}
