import { dot, extendBasis, projectOut, sum } from "@evaltrap/numerics";
import type { Levels } from "../variables.ts";

/**
 * A least-squares design that can grow. It fits one mean per group (the intercept, if there is one
 * group), and keeps its other columns as an orthonormal basis that is orthogonal to those means.
 */
export class Design {
  readonly groups: Levels;
  readonly groupSizes: Float64Array;
  readonly basis: Float64Array[];

  constructor(groups: Levels, basis: readonly Float64Array[] = []) {
    this.groups = groups;
    this.basis = [...basis];
    this.groupSizes = new Float64Array(groups.count);
    for (const group of groups.codes) this.groupSizes[group]++;
  }

  get size(): number {
    return this.groups.codes.length;
  }

  get rank(): number {
    return this.groups.count + this.basis.length;
  }

  /** The residual degrees of freedom. */
  get residualDf(): number {
    return this.size - this.rank;
  }

  copy(): Design {
    return new Design(this.groups, this.basis);
  }

  /** Returns a copy of the column with its group means subtracted. */
  centre(column: Float64Array): Float64Array {
    const { codes, count } = this.groups;
    const means = new Float64Array(count);
    if (count === 1) means[0] = sum(column);
    else for (let row = 0; row < codes.length; row++) means[codes[row]] += column[row];
    for (let group = 0; group < count; group++) means[group] /= this.groupSizes[group];
    const centred = new Float64Array(codes.length);
    for (let row = 0; row < codes.length; row++) centred[row] = column[row] - means[codes[row]];
    return centred;
  }

  residual(column: Float64Array): Float64Array {
    return projectOut(this.centre(column), this.basis);
  }

  /** Adds a column and returns true, unless the design already spans it. */
  add(column: Float64Array): boolean {
    const centred = this.centre(column);
    return dot(centred, centred) > 1e-12 * dot(column, column) && extendBasis(this.basis, centred);
  }

  /** For each cell, the leverage of its mean: the share of its indicator that the design spans. */
  cellLeverages({ codes, count }: Levels): Float64Array {
    const [spanned, sizes, totals] = [0, 0, 0].map(() => new Float64Array(count));
    const shared = new Map<number, number>();
    for (let row = 0; row < codes.length; row++) {
      const [cell, group] = [codes[row], this.groups.codes[row]];
      const earlier = shared.get(group * count + cell) ?? 0;
      shared.set(group * count + cell, earlier + 1);
      // k rows of a group of m add k²/m.
      spanned[cell] += (2 * earlier + 1) / this.groupSizes[group];
      sizes[cell]++;
    }
    for (const direction of this.basis) {
      totals.fill(0);
      for (let row = 0; row < codes.length; row++) totals[codes[row]] += direction[row];
      for (let cell = 0; cell < count; cell++) spanned[cell] += totals[cell] ** 2;
    }
    return spanned.map((square, cell) => square / sizes[cell]);
  }

  /** The diagonal of the hat matrix. */
  leverages(): Float64Array {
    const leverages = Float64Array.from(this.groups.codes, (group) => 1 / this.groupSizes[group]);
    for (const direction of this.basis) {
      for (let row = 0; row < direction.length; row++) leverages[row] += direction[row] ** 2;
    }
    return leverages;
  }
}
