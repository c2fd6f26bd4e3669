// Tables with and without a slice on which a simulated model errs more than it should.

import { createRandom, type Random } from "@evaltrap/numerics";
import { type ClassifierScore, scoreClassifier } from "@evaltrap/scorer";
import { type Columns, drawClass, softmax } from "./models.ts";

export interface SliceCase {
  name: string;
  rows?: number;
  classes?: number;
  /** Further columns of noise, beside the ten that every table has. */
  extraColumns?: number;
  /** The stated logits, from the calibrated ones. Null if the model gives no probabilities. */
  distort?: ((logit: number, index: number) => number) | null;
  /** Rows come in clusters of this size that share their columns and their label. */
  clusterSize?: number;
  /** Holds on 5% of the rows. */
  planted?: (row: Row) => boolean;
}

export interface Drawn {
  truth: Columns;
  predictions: Columns;
  isPlanted: boolean[];
}

type Row = Record<"site" | "member" | "device", string> &
  Record<"age" | "income" | "visits" | "weight" | "x1" | "x2" | "x3", number>;

const SITES = ["north", "east", "south", "west"];
/** With two classes, this spread of the logits gives 15% errors. */
const SPREAD = 2.38;
/** Turning this share of the right answers wrong raises 15% errors to 45%. */
const SPOILT = 0.3 / 0.85;

export const PLANTED: Record<"one" | "two" | "three", (row: Row) => boolean> = {
  one: ({ device }) => device === "d7",
  two: ({ site, age }) => site === "east" && age > 65,
  three: ({ site, age, member }) => site === "east" && age > 53 && member === "yes",
};

function drawRow(random: Random): Row {
  return {
    site: SITES[random.integer(4)],
    age: 18 + random.integer(60),
    member: random.integer(2) === 1 ? "yes" : "no",
    device: `d${random.integer(20)}`,
    income: Math.round(30_000 * Math.exp(random.normal() / 2)),
    visits: Math.floor(-2 * Math.log(1 - random.uniform())),
    weight: random.uniform() < 0.1 ? Number.NaN : Math.round(75 + 12 * random.normal()),
    x1: rounded(random.normal()),
    x2: rounded(random.normal()),
    x3: rounded(random.normal()),
  };
}

function rounded(value: number): number {
  return Math.round(1000 * value) / 1000;
}

/** The model's logits follow x1, x2 and x3, so its errors gather near a boundary that a slice could name. */
export function drawTable(sliceCase: SliceCase, seed: number, table: number): Drawn {
  const { name, rows = 5000, classes = 2, extraColumns = 0, clusterSize = 1, planted } = sliceCase;
  const { distort = (logit) => logit } = sliceCase;
  const random = createRandom(seed, name, table);
  const drawn: Drawn = { truth: {}, predictions: {}, isPlanted: [] };
  const append = (columns: Columns, name: string, value: string | number): void => {
    columns[name] ??= [];
    columns[name].push(value);
  };
  for (let first = 0; first < rows; first += clusterSize) {
    const row = drawRow(random);
    // Without probabilities there is no boundary to allow for, so the errors must be even.
    const drivers = distort ? [row.x1, row.x2, row.x3] : [];
    // The weights keep a variance of 1, since 0.9² + 0.436² = 1.
    const logits = Array.from(
      { length: classes },
      (_, index) => SPREAD * (0.9 * (drivers[index] ?? random.normal()) + 0.436 * random.normal()),
    );
    const stated = softmax(distort ? logits.map(distort) : logits);
    const predicted = stated.indexOf(Math.max(...stated));
    const isPlanted = planted?.(row) ?? false;
    let label = drawClass(softmax(logits), random);
    if (isPlanted && label === predicted && random.uniform() < SPOILT)
      label = (label + 1) % classes;
    for (let at = first; at < first + clusterSize; at++) {
      const id = `r${table}-${at}`;
      append(drawn.truth, "id", id);
      append(drawn.truth, "label", label);
      if (clusterSize > 1) append(drawn.truth, "cluster", first);
      for (const [column, value] of Object.entries(row)) append(drawn.truth, column, value);
      for (let extra = 0; extra < extraColumns; extra++) {
        append(
          drawn.truth,
          `z${extra}`,
          extra % 2 ? rounded(random.normal()) : `v${random.integer(5)}`,
        );
      }
      append(drawn.predictions, "id", id);
      append(drawn.predictions, "prediction", predicted);
      if (distort)
        stated.forEach((each, index) => {
          append(drawn.predictions, `probability_${index}`, each);
        });
      drawn.isPlanted.push(isPlanted);
    }
  }
  return drawn;
}

/** The rows of the first slice that we list, or null if we list none. */
export async function firstSlice({ truth, predictions }: Drawn): Promise<number[] | null> {
  const cluster = truth.cluster ? "cluster" : undefined;
  return rowsOfFirst(await scoreClassifier(predictions, truth, { label: "label", cluster }), truth);
}

function rowsOfFirst({ slices }: Pick<ClassifierScore, "slices">, truth: Columns): number[] | null {
  if (!slices?.length) return null;
  return [...truth.id.keys()].filter((row) =>
    slices[0].conditions.every(({ column, operator, value }) => {
      const cell = truth[column][row];
      if (operator === "missing" || Number.isNaN(cell))
        return operator === "missing" && Number.isNaN(cell);
      return { "=": cell === value, "!=": cell !== value, "<=": cell <= value, ">": cell > value }[
        operator
      ];
    }),
  );
}

/** Whether a listed slice is the planted one: they share at least half of the rows that are in either. */
export function isThePlanted(rows: readonly number[] | null, { isPlanted }: Drawn): boolean {
  const shared = rows?.filter((row) => isPlanted[row]).length ?? 0;
  return 2 * shared >= (rows?.length ?? 0) + isPlanted.filter(Boolean).length - shared;
}
