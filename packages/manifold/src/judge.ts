import { InputError, listSome, type Warning } from "@evaltrap/outcomes";
import { absolute, fromDecimal, fromNumber, isLess, type Rational, toNumber } from "./rational.ts";
import type { Spec } from "./spec.ts";
import type { ExactValue, Surfaces } from "./surfaces.ts";

/** Columns of equal length, by variable. Other columns are ignored. */
export type Columns = Readonly<Record<string, ArrayLike<number>>>;

/**
 * A cell as it was written, with a decimal point. It matters only for cells with more digits than
 * a double holds: where it gives nothing, a number stands for its shortest decimal.
 */
export type WrittenAs = (column: string, row: number) => string | undefined;

export interface JudgeOptions {
  /** Asked only about the few rows that floats cannot decide. */
  writtenAs?: WrittenAs;
  /** Names a row in messages, such as by its id. */
  describeRow?: (row: number) => string;
  /** Judge by this surface alone. */
  only?: string;
}

/** One entry per row. */
export interface Verdicts {
  /** The smallest value among the surfaces. */
  margin: Float64Array;
  /** The index of the surface that gives the margin, the first on a tie. */
  active: Uint8Array;
  /** 1 where the margin is at least 0. */
  stable: Uint8Array;
  /** 1 where the size of the margin is at most `boundary_eps`. */
  near_boundary: Uint8Array;
  warnings: Warning[];
}

/**
 * Judges rows in floating point, and again in exact fractions if rounding could change the answer.
 */
export function judge(
  spec: Spec,
  surfaces: Surfaces,
  columns: Columns,
  options: JudgeOptions = {},
): Verdicts {
  const { writtenAs, describeRow = (row: number) => `row ${row + 1}`, only } = options;
  const variables = Object.keys(spec.variables);
  const names = Object.keys(spec.surfaces);
  const inputs = selectColumns(variables, columns);
  const [first, end] = surfaceSpan(names, only);
  const rows = inputs[0].length;
  const verdicts: Verdicts = {
    margin: new Float64Array(rows),
    active: new Uint8Array(rows),
    stable: new Uint8Array(rows),
    near_boundary: new Uint8Array(rows),
    warnings: [],
  };
  const doubtful = judgeInFloats(spec, surfaces, inputs, [first, end], verdicts);

  const eps = fromNumber(spec.boundary_eps);
  const roundedRows: number[] = [];
  const refuse = (row: number, problem: string): never => {
    const point = variables.map((name, index) => `${name} ${inputs[index][row]}`).join(", ");
    throw new InputError("undefined-margin", `At ${describeRow(row)} (${point}), ${problem}.`);
  };
  for (const row of doubtful) {
    const point = variables.map((name, index) => {
      const value = inputs[index][row];
      if (!Number.isFinite(value)) refuse(row, `${name} is not a finite number`);
      return exactCell(value, writtenAs?.(name, row));
    });
    const values = surfaces.exact(point);
    const valueAt = (surface: number): Rational =>
      values[surface].value ?? refuse(row, `surface ${names[surface]} has no finite value`);
    let active = first;
    for (let surface = first + 1; surface < end; surface++) {
      if (isLess(valueAt(surface), valueAt(active))) active = surface;
    }
    const margin = valueAt(active);
    verdicts.margin[row] = toNumber(margin);
    if (!Number.isFinite(verdicts.margin[row])) refuse(row, "the margin is too large to hold");
    verdicts.active[row] = active;
    verdicts.stable[row] = margin.top < 0n ? 0 : 1;
    verdicts.near_boundary[row] = isLess(eps, absolute(margin)) ? 0 : 1;
    if (values.slice(first, end).some((value) => mayHaveSwayed(value, verdicts.margin[row]))) {
      roundedRows.push(row);
    }
  }
  if (roundedRows.length > 0) {
    const listed = listSome(roundedRows.slice(0, 5).map(describeRow), roundedRows.length);
    verdicts.warnings.push({
      code: "rounded-verdict",
      message:
        "Too near the seam, boundary_eps or a tie for floats, and decided with functions " +
        `rounded to 15 significant digits: ${listed}.`,
    });
  }
  return verdicts;
}

/** Whether a surface's value was rounded and is close enough to the margin to have affected it. */
function mayHaveSwayed({ value, isRounded }: ExactValue, margin: number): boolean {
  if (!isRounded || !value) return false;
  return toNumber(value) - margin <= 1e-9 * Math.max(1, Math.abs(margin));
}

/** Judges every row in floating point, and returns the rows that rounding leaves in doubt. */
function judgeInFloats(
  spec: Spec,
  surfaces: Surfaces,
  inputs: readonly ArrayLike<number>[],
  [first, end]: readonly [number, number],
  { margin, active, stable, near_boundary }: Verdicts,
): number[] {
  const eps = spec.boundary_eps;
  const point = new Float64Array(inputs.length);
  const values = new Float64Array(Object.keys(spec.surfaces).length);
  const doubtful: number[] = [];
  for (let row = 0; row < margin.length; row++) {
    for (let index = 0; index < inputs.length; index++) point[index] = inputs[index][row];
    const error = surfaces.approximate(point, values);
    let lowest = first;
    let runnerUp = Infinity;
    for (let surface = first + 1; surface < end; surface++) {
      runnerUp = Math.min(runnerUp, Math.max(values[surface], values[lowest]));
      if (values[surface] < values[lowest]) lowest = surface;
    }
    const value = values[lowest];
    const size = Math.abs(value);
    margin[row] = value;
    active[row] = lowest;
    stable[row] = Number(value >= 0);
    near_boundary[row] = Number(size <= eps);
    const clearance = Math.min(size, Math.abs(size - eps), runnerUp - value);
    // The error bound is doubled because both sides of a comparison may be off. A NaN anywhere also
    // leaves the row in doubt.
    if (!(clearance > 2 * error)) doubtful.push(row);
  }
  return doubtful;
}

/** 1 where a `content_score` is at least `threshold`, on the decimals as written. */
export function reachThreshold(
  scores: ArrayLike<number>,
  threshold: number,
  writtenAs?: WrittenAs,
): Uint8Array {
  const reached = new Uint8Array(scores.length);
  for (let row = 0; row < scores.length; row++) {
    // Rounding keeps order, so only a cell that rounds to the threshold itself can be misjudged.
    const text = scores[row] === threshold ? writtenAs?.("content_score", row) : undefined;
    reached[row] = Number(
      text ? !isLess(fromDecimal(text), fromNumber(threshold)) : scores[row] >= threshold,
    );
  }
  return reached;
}

export function selectColumns(variables: readonly string[], columns: Columns): ArrayLike<number>[] {
  return variables.map((name) => {
    if (!Object.hasOwn(columns, name)) {
      throw new InputError("missing-column", `No values for ${name}. Give every variable.`);
    }
    const [rows, expected] = [columns[name].length, columns[variables[0]].length];
    if (rows !== expected) {
      throw new InputError(
        "length-mismatch",
        `${name} has ${rows} values, but ${variables[0]} has ${expected}.`,
      );
    }
    const values = columns[name];
    // Arithmetic would take null and "" for 0.
    const stray = Array.isArray(values) ? values.findIndex((cell) => typeof cell !== "number") : -1;
    if (stray >= 0) {
      throw new InputError("bad-number", `${name} is not a number in row ${stray + 1}. Give one.`);
    }
    return values;
  });
}

function surfaceSpan(names: readonly string[], only?: string): [first: number, end: number] {
  if (only === undefined) return [0, names.length];
  const index = names.indexOf(only);
  if (index >= 0) return [index, index + 1];
  throw new InputError("unknown-surface", `No surface "${only}". Choose from ${listSome(names)}.`);
}

function exactCell(value: number, text?: string): Rational {
  return text ? fromDecimal(text) : fromNumber(value);
}
