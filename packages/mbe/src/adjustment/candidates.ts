import { dot, dotEach, orderOf } from "@evaltrap/numerics";
import type { Design } from "./design.ts";
import { termThreshold } from "./entry-rule.ts";

/** Columns that may join a design. */
export interface Candidates {
  /** Each candidate's sum of squares after the design's group means are removed. */
  squares: Float64Array;
  /** Each candidate's entry threshold. */
  thresholds: Float64Array;
  /** Each candidate's dot product with a column whose group means are 0. */
  dots(column: Float64Array): Float64Array;
  column(index: number): Float64Array;
  /** Whether it may well be a control's whole effect, so that selecting it suggests no further ones. */
  isSimple(index: number): boolean;
  /** For a step, the rows on either side of it. */
  sides?(index: number): Int32Array[];
}

export interface CandidateTerm {
  column(): Float64Array;
  isSimple?: boolean;
}

/** The given terms as candidates. They come simplest first, and later ones need more evidence. */
export function termCandidates(
  terms: readonly CandidateTerm[],
  design: Design,
  baseThreshold: number,
): Candidates {
  const centred = terms.map(({ column }) => design.centre(column()));
  return {
    squares: Float64Array.from(centred, (column) => dot(column, column)),
    thresholds: Float64Array.from(centred, (_, index) => termThreshold(baseThreshold, index)),
    dots: (column) => dotEach(centred, column),
    column: (index) => centred[index],
    isSimple: (index) => terms[index].isSimple ?? false,
  };
}

/** A numeric variable, with all or some of its rows in ascending order of value. */
export interface Axis {
  values: Float64Array;
  rows: Int32Array;
}

export function axisOf(values: Float64Array): Axis {
  return { values, rows: orderOf(values) };
}

/**
 * Every step function along an axis: 1 for the axis's rows up to a cut point, and 0 for all other
 * rows. Polynomials fit a jump poorly, such as the learning rate above which training diverges.
 * Running totals give the dot products of all the steps in one pass over the rows.
 */
export function stepCandidates(
  { values, rows }: Axis,
  design: Design,
  threshold: number,
  isSimple: boolean,
): Candidates {
  const squares = new Float64Array(rows.length);
  const below = new Float64Array(design.groups.count);
  for (let at = 0, square = 0; at < rows.length - 1; at++) {
    const group = design.groups.codes[rows[at]];
    // An indicator of k rows in a group of m has the centred sum of squares k − k²/m.
    square += 1 - (2 * below[group]++ + 1) / design.groupSizes[group];
    // A cut between tied values keeps a sum of squares of 0, which rules it out.
    if (values[rows[at]] < values[rows[at + 1]]) squares[at] = square;
  }
  return {
    squares,
    thresholds: new Float64Array(rows.length).fill(threshold),
    dots(column) {
      const dots = new Float64Array(rows.length);
      for (let at = 0, total = 0; at < rows.length; at++) {
        total += column[rows[at]];
        dots[at] = total;
      }
      return dots;
    },
    column(index) {
      const column = new Float64Array(values.length);
      for (let at = 0; at <= index; at++) column[rows[at]] = 1;
      return column;
    },
    isSimple: () => isSimple,
    sides: (index) => [rows.subarray(0, index + 1), rows.subarray(index + 1)],
  };
}
