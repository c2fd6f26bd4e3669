import { counted, didYouMean, InputError, listSome, quoted } from "@evaltrap/outcomes";
import type { Columns, NumberColumn, Table, TextColumn } from "@evaltrap/table";
import { ID } from "./input.ts";

/** Input that can be read only with an option that was not given. */
export class OptionNeeded extends InputError {
  readonly option:
    | "threshold"
    | "manifold"
    | "id"
    | "predictionId"
    | "predictionColumn"
    | "probabilities"
    | "logits";

  constructor(code: string, message: string, option: OptionNeeded["option"]) {
    super(code, message);
    this.option = option;
  }

  static override [Symbol.hasInstance](value: unknown): value is OptionNeeded {
    return value instanceof InputError && "option" in value;
  }
}

/** Throws if a table lacks a column that `option` could name otherwise. */
export function requireColumn(table: Table, column: string, option: OptionNeeded["option"]): void {
  if (table.find(column) !== undefined) return;
  const known = `Its columns are ${listSome(table.header.map(quoted)) || "unnamed"}.`;
  const message = `${table.name} has no column "${column}".${didYouMean(column, table.header)} ${known}`;
  throw new OptionNeeded("missing-column", message, option);
}

/** Some rows of a table, for a message: how many, and the first few. */
export interface Found {
  count: number;
  first: number[];
}

export function findRows(rowCount: number, isFound: (row: number) => boolean): Found {
  const found: Found = { count: 0, first: [] };
  for (let row = 0; row < rowCount; row++) {
    if (isFound(row) && found.count++ < 5) found.first.push(row);
  }
  return found;
}

export function listRows({ count, first }: Found, describe: (row: number) => string): string {
  return listSome(first.slice(0, 5).map(describe), count);
}

/** A table's ids, and the checks whose messages name rows by them. */
export class IdentifiedRows {
  readonly ids: TextColumn;
  private readonly file: string;
  private readonly columns: Columns;

  constructor(file: string, columns: Columns, ids: TextColumn = columns.text(ID)) {
    this.file = file;
    this.columns = columns;
    this.ids = ids;
    if (columns.rowCount === 0) {
      throw new InputError("empty-table", `${file} has a header but no rows. Is it complete?`);
    }
    const { offsets } = this.ids;
    const blank = findRows(columns.rowCount, (row) => offsets[row] === offsets[row + 1]);
    if (blank.count === 0) return;
    const where = listRows(blank, columns.locate);
    throw new InputError(
      "blank-id",
      `${file} has no ${ids.name} on ${where}. Give every row an id.`,
    );
  }

  readonly describe = (row: number): string =>
    `${quoted(this.ids.at(row))} (${this.columns.locate(row)})`;

  /** `problem` follows the file's name; then come the rows, then the way out. */
  private refuse(
    code: string,
    problem: string,
    found: Found,
    wayOut: string,
    describe: (row: number) => string = this.describe,
  ): never {
    throw new InputError(code, `${this.file} ${problem}: ${listRows(found, describe)}. ${wayOut}`);
  }

  refuseRepeats(found: Found): void {
    if (found.count === 0) return;
    this.refuse(
      "repeated-id",
      `repeats ${counted(found.count, "id")}`,
      found,
      "Keep one row per id.",
    );
  }

  refuseBlanks(column: string, isBlank: (row: number) => boolean, wayOut: string): void {
    const blank = findRows(this.columns.rowCount, isBlank);
    if (blank.count === 0) return;
    const problem = `has no value in column "${column}" for ${counted(blank.count, "row")}`;
    this.refuse("blank-value", problem, blank, wayOut);
  }

  /** Throws unless every cell is a number that `isValid` takes. */
  requireNumbers(column: NumberColumn, wayOut: string, isValid?: (value: number) => boolean): void {
    const { name, values, unreadable, unreadableCount, missingCount } = column;
    const refuseValues = (found: Found, textOf: (row: number) => string): never =>
      this.refuse(
        "bad-value",
        `has ${counted(found.count, "value")} that column "${name}" cannot hold`,
        found,
        wayOut,
        (row) => `${textOf(row)} for ${this.describe(row)}`,
      );
    if (unreadableCount > 0) {
      const texts = new Map(unreadable.map(({ row, text }) => [row, quoted(text)]));
      refuseValues(
        { count: unreadableCount, first: [...texts.keys()] },
        (row) => `${texts.get(row)}`,
      );
    }
    if (missingCount > 0) this.refuseBlanks(name, (row) => Number.isNaN(values[row]), wayOut);
    const invalid = isValid && findRows(values.length, (row) => !isValid(values[row]));
    if (invalid?.count) refuseValues(invalid, (row) => String(values[row]));
  }
}

/** Refuses a column unless it holds probabilities. Numbers outside 0 to 1 may well be logits. */
export function requireProbabilities(
  rows: IdentifiedRows,
  column: NumberColumn,
  wayOut: string,
): void {
  rows.requireNumbers(column, wayOut);
  try {
    rows.requireNumbers(column, "A probability lies from 0 to 1.", isProbability);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new OptionNeeded(error.code, error.message, "logits");
  }
}

export function checkThreshold(threshold: number | undefined): void {
  if (threshold === undefined || (typeof threshold === "number" && isProbability(threshold)))
    return;
  throw new InputError("bad-option", `The threshold is ${threshold}. Give a number from 0 to 1.`);
}

export function isProbability(value: number): boolean {
  return value >= 0 && value <= 1;
}

export function isVerdict(value: number): boolean {
  return value === 0 || value === 1;
}
