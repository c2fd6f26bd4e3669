import { sum } from "@evaltrap/numerics";
import { mapStudy, type Study } from "./samples.ts";
import {
  indicesByKey,
  isConstant,
  isSeed,
  levelsOf,
  takeRows,
  type Variable,
} from "./variables.ts";

const BACKFITS = 20;

/**
 * One row per cluster, the mean of its runs, where that leaves no effect of a control behind: each
 * control is constant within clusters, takes the same values in all, or is a seed. Otherwise the
 * sample is returned as it is, for a test that allows for its clusters. It must be complete.
 */
export function averageClusters(sample: Study): Study {
  if (!sample.cluster) return sample;
  const clusters = rowsByCluster(sample.cluster);
  const varying = varyingWithin(clusters, sample.controls);
  const uneven = varying.filter(
    (control) =>
      new Set(clusters.map((rows) => takeRows(control, rows).values.sort().join())).size > 1,
  );
  if (!uneven.every(isSeed)) return sample;

  // A cluster that lacks a run would otherwise lack that seed's effect.
  const seeds = uneven.filter(({ values }) => levelsOf(values).count <= values.length / 2);
  const evened = (variable: Variable): Variable =>
    seeds.reduce((own, seed) => withoutEffect(own, seed, clusters), variable);
  const average = (variable: Variable): Variable => ({
    ...variable,
    values: Float64Array.from(clusters, (rows) => meanAt(variable.values, rows)),
  });
  const controls = sample.controls.filter((control) => !varying.includes(control));
  return mapStudy(
    { metrics: sample.metrics.map(evened), target: evened(sample.target), controls },
    average,
  );
}

/** What the verdict counts: a cluster is a configuration if its rows differ in no control but seeds. */
export function unitOf({ cluster, controls }: Study): "run" | "configuration" | "cluster" {
  if (!cluster) return "run";
  return varyingWithin(rowsByCluster(cluster), controls).every(isSeed)
    ? "configuration"
    : "cluster";
}

/** A row with an empty cluster is in none. */
function rowsByCluster({ values }: Variable): number[][] {
  const rows = indicesByKey(values);
  rows.delete(Number.NaN);
  return [...rows.values()];
}

function varyingWithin(clusters: readonly number[][], controls: readonly Variable[]): Variable[] {
  return controls.filter((control) =>
    clusters.some((rows) => !isConstant(takeRows(control, rows))),
  );
}

/** Subtracts the seeds' effects, as fitted beside one mean per cluster. */
function withoutEffect(
  variable: Variable,
  seed: Variable,
  clusters: readonly number[][],
): Variable {
  const bySeed = [...indicesByKey(seed.values).values()];
  const [values, residual] = [variable.values.slice(), variable.values.slice()];
  for (let step = 0; step < BACKFITS; step++) {
    for (const rows of clusters) subtract(residual, rows, meanAt(residual, rows));
    for (const rows of bySeed) {
      const effect = meanAt(residual, rows);
      for (const column of [residual, values]) subtract(column, rows, effect);
    }
  }
  return { ...variable, values };
}

function subtract(values: Float64Array, rows: readonly number[], amount: number): void {
  for (const row of rows) values[row] -= amount;
}

/** Taken about the first value, so that equal values average to exactly that value. */
function meanAt(values: Float64Array, rows: readonly number[]): number {
  const first = values[rows[0]];
  // In halves, so that nothing overflows.
  const half = sum(rows.map((row) => (values[row] / 2 - first / 2) / rows.length));
  return first + half + half;
}
