import { createRandom, dot, ranks, sum } from "@evaltrap/numerics";
import type { Study } from "../samples.ts";
import { cellsOf, isSeed, levelsOf, type Variable } from "../variables.ts";

const FOLDS = 10;

/**
 * A column split by fold. Each projection is fitted on the training rows and applied to both parts.
 */
interface Split {
  train: Float64Array;
  test: Float64Array;
}

/**
 * For each metric, the share of the ranked target's out-of-fold squared error that goes when the
 * metric's ranks join the classic design. A configuration's runs share a fold. NaN if undefined.
 */
export function errorDrops(sample: Study, seed: number): number[] {
  const { metrics, target, controls, cluster } = sample;
  const settings = cluster ? [cluster] : controls.filter((control) => !isSeed(control));
  const configurations = cellsOf(settings, target.values.length);
  if (configurations.count < 3) return metrics.map(() => Number.NaN);
  const shuffled = createRandom(seed, "audit-folds").permutation(configurations.count);
  const folds = configurations.codes.map((configuration) => shuffled[configuration] % FOLDS);
  return dropsOver([...heldOutErrors(sample, folds, ranks).values()], sample);
}

/** The squared error in one fold without any metric, and with each. */
interface FoldErrors {
  without: number;
  withMetric: number[];
}

export function dropsOver(folds: readonly FoldErrors[], { metrics, target }: Study): number[] {
  const without = sum(folds.map((fold) => fold.without));
  const isAnythingLeft = without > (1e-10 * target.values.length ** 3) / 3;
  return metrics.map((_, index) =>
    isAnythingLeft ? 1 - sum(folds.map((fold) => fold.withMetric[index])) / without : Number.NaN,
  );
}

/** By fold. `scoresOf` turns the target and the metrics into ranks. */
export function heldOutErrors(
  { metrics, target, controls }: Study,
  folds: Int32Array,
  scoresOf: (values: Float64Array) => Float64Array,
): Map<number, FoldErrors> {
  const design = [new Float64Array(folds.length).fill(1), ...controls.flatMap(classicColumns)];
  const targetRanks = scoresOf(target.values);
  const metricRanks = metrics.map(({ values }) => scoresOf(values));
  const errors = new Map<number, FoldErrors>();
  for (const fold of new Set(folds.toSorted())) {
    const split = (column: Float64Array): Split => ({
      train: column.filter((_, row) => folds[row] !== fold),
      test: column.filter((_, row) => folds[row] === fold),
    });
    const basis: Split[] = [];
    for (const column of design) basis.push(...newPart(split(column), basis));
    const residual = residualOn(split(targetRanks), basis);
    const withMetric = metricRanks.map((column) => {
      const { test } = residualOn(residual, newPart(split(column), basis));
      return dot(test, test);
    });
    errors.set(fold, { without: dot(residual.test, residual.test), withMetric });
  }
  return errors;
}

function classicColumns({ values, labels }: Variable): Float64Array[] {
  if (!labels) return [ranks(values)];
  const { codes, count } = levelsOf(values);
  return Array.from({ length: count - 1 }, (_, level) =>
    Float64Array.from(codes, (code) => Number(code === level + 1)),
  );
}

/** Regresses a column on `basis`, which must be orthogonal over the training rows. */
function residualOn(column: Split, basis: readonly Split[]): Split {
  const [train, test] = [column.train.slice(), column.test.slice()];
  for (const direction of basis) {
    const weight = dot(direction.train, train) / dot(direction.train, direction.train);
    for (let row = 0; row < train.length; row++) train[row] -= weight * direction.train[row];
    for (let row = 0; row < test.length; row++) test[row] -= weight * direction.test[row];
  }
  return { train, test };
}

/** The column's residual on the basis, unless the basis already spans the column. */
function newPart(column: Split, basis: readonly Split[]): Split[] {
  const part = residualOn(column, basis);
  return dot(part.train, part.train) > 1e-12 * dot(column.train, column.train) ? [part] : [];
}
