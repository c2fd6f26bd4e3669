import { createRandom, dot, ranks } from "@evaltrap/numerics";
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
export function errorDrops({ metrics, target, controls, cluster }: Study, seed: number): number[] {
  const size = target.values.length;
  const settings = cluster ? [cluster] : controls.filter((control) => !isSeed(control));
  const configurations = cellsOf(settings, size);
  if (configurations.count < 3) return metrics.map(() => Number.NaN);
  const shuffled = createRandom(seed, "audit-folds").permutation(configurations.count);
  const folds = configurations.codes.map((configuration) => shuffled[configuration] % FOLDS);
  const design = [new Float64Array(size).fill(1), ...controls.flatMap(classicColumns)];
  const targetRanks = ranks(target.values);
  const metricRanks = metrics.map(({ values }) => ranks(values));
  let errorWithout = 0;
  const errorsWith = metrics.map(() => 0);

  for (const fold of new Set(folds.toSorted())) {
    const split = (column: Float64Array): Split => ({
      train: column.filter((_, row) => folds[row] !== fold),
      test: column.filter((_, row) => folds[row] === fold),
    });
    const basis: Split[] = [];
    for (const column of design) basis.push(...newPart(split(column), basis));
    const residual = residualOn(split(targetRanks), basis);
    errorWithout += dot(residual.test, residual.test);
    for (const [index, column] of metricRanks.entries()) {
      const { test } = residualOn(residual, newPart(split(column), basis));
      errorsWith[index] += dot(test, test);
    }
  }
  const isAnythingLeft = errorWithout > 1e-10 * dot(targetRanks, targetRanks);
  return errorsWith.map((error) => (isAnythingLeft ? 1 - error / errorWithout : Number.NaN));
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
