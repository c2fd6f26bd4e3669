import { didYouMean, InputError } from "@evaltrap/outcomes";

/** Columns by name, each of numbers or of text. `null`, NaN and infinite values are missing. */
export type Columns = Readonly<Record<string, ArrayLike<number | null> | ArrayLike<string | null>>>;

/** A column ready for arithmetic. Text is coded 0, 1, ... in sorted order. NaN is missing. */
export interface Variable {
  name: string;
  values: Float64Array;
  /** The text behind each code; absent for numbers. */
  labels?: readonly string[];
}

/** Each row's index among the sorted distinct values of a variable. */
export interface Levels {
  codes: Int32Array;
  count: number;
}

export function variableOf(columns: Columns, name: string): Variable {
  if (!Object.hasOwn(columns, name)) {
    const hint = didYouMean(name, Object.keys(columns));
    throw new InputError("missing-column", `There is no column "${name}".${hint}`);
  }
  const cells = Array.from<number | string | null>(columns[name]);
  if (!cells.some((cell) => typeof cell === "string")) {
    const finite = (cell: unknown): number => (Number.isFinite(cell) ? Number(cell) : Number.NaN);
    return { name, values: Float64Array.from(cells, finite) };
  }
  if (cells.some((cell) => Number.isFinite(cell))) {
    throw new InputError("mixed-column", `Column "${name}" mixes numbers and text. Use one kind.`);
  }
  return textVariable(
    name,
    cells.map((cell) => (typeof cell === "string" ? cell : null)),
  );
}

export function textVariable(name: string, cells: readonly (string | null)[]): Variable {
  const labels = [...new Set(cells)].filter((cell) => cell !== null).sort();
  const codes = new Map<string | null, number>(labels.map((label, code) => [label, code]));
  return {
    name,
    labels,
    values: Float64Array.from(cells, (cell) => codes.get(cell) ?? Number.NaN),
  };
}

export function takeRows(variable: Variable, rows: readonly number[]): Variable {
  const values = new Float64Array(rows.length);
  for (let index = 0; index < rows.length; index++) values[index] = variable.values[rows[index]];
  return { ...variable, values };
}

export function levelsOf(values: Float64Array): Levels {
  const distinct = values.toSorted();
  let count = 0;
  for (let at = 0; at < distinct.length; at++) {
    if (count === 0 || distinct[at] !== distinct[count - 1]) distinct[count++] = distinct[at];
  }
  const codes = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    let low = 0;
    for (let high = count - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (distinct[middle] < values[row]) low = middle + 1;
      else high = middle;
    }
    codes[row] = low;
  }
  return { codes, count };
}

/** The indices of the items, grouped by key, in order of first appearance. */
export function indicesByKey<Key>(keys: Iterable<Key>): Map<Key, number[]> {
  const groups = new Map<Key, number[]>();
  let index = 0;
  for (const key of keys) {
    const group = groups.get(key);
    if (group) group.push(index++);
    else groups.set(key, [index++]);
  }
  return groups;
}

/** Every two of the items, in their order. */
export function pairsOf<Item>(items: readonly Item[]): Item[][] {
  return items.flatMap((first, at) => items.slice(at + 1).map((second) => [first, second]));
}

/** Numbers the distinct combinations of the variables' values (the cells). None may be NaN. */
export function cellsOf(variables: readonly Variable[], size: number): Levels {
  return variables.reduce<Levels>(
    (cells, { values }) => {
      const { codes, count } = levelsOf(values);
      return levelsOf(values.map((_, row) => cells.codes[row] * count + codes[row]));
    },
    { codes: new Int32Array(size), count: 1 },
  );
}

export function isConstant({ values }: Variable): boolean {
  const first = values.find((value) => !Number.isNaN(value));
  return values.every((value) => value === first || Number.isNaN(value));
}

/** Whether a control, by its name, numbers the repeats of a configuration. No seed is a fraction. */
export function isSeed({ name, values }: Variable): boolean {
  const isNamed = /seed|random.?state|(^|[^a-z])(rep|replicate|repeat|fold)$/i.test(name);
  return isNamed && values.every((value) => Number.isInteger(value) || Number.isNaN(value));
}
