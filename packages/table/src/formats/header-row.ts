import { listSome, quoted, type Warning } from "@evaltrap/outcomes";
import { isMissingText, plainDecimal } from "../columns/number-text.ts";
import { nameKey } from "../header.ts";

interface Row {
  cells: readonly string[];
}

/** What is known of a table's header before it is read. */
export interface HeaderOptions {
  /** Names of columns that you expect. They settle which row is the header under a title. */
  expect?: readonly string[];
  /** With false, the first row is data, and the columns are named `column1`, `column2` and so on. */
  header?: boolean;
}

/** The first row with the most of the expected names, and how many it has. Without any, a guess. */
export function findHeader(
  records: readonly Row[],
  expected: readonly string[] = [],
): { at: number; found: number } {
  const keys = new Set(expected.map(nameKey));
  let [at, found] = [0, 0];
  for (let next = 0; next < records.length && found < keys.size; next++) {
    const names = records[next].cells.filter((cell) => /\D/.test(cell)).map(nameKey);
    const count = new Set(names.filter((name) => keys.has(name))).size;
    // A row of data may hold a column's name as a value.
    if (count > found && !(found > 0 && hasNumbers(records[next]))) [at, found] = [next, count];
  }
  return { at: found > 0 ? at : guessHeader(records), found };
}

export function numberedTitles(width: number): string[] {
  return Array.from({ length: width }, (_, at) => `column${at + 1}`);
}

/**
 * Warns if the header looks like one more row: it has a number over each column of numbers, and those
 * do not rise as years or wavelengths do; or it has none, and each name recurs in its column.
 */
export function headerWarnings(file: string, { cells }: Row, body: readonly Row[]): Warning[] {
  const numbers: number[] = [];
  let recurring = 0;
  for (const [at, cell] of cells.entries()) {
    const below = body.map((row) => row.cells[at] ?? "").filter((each) => !isMissingText(each));
    const isNumeric = 2 * below.filter(isNumber).length > below.length;
    if (isNumeric && !isMissingText(cell) && !isNumber(cell)) return [];
    if (isNumber(cell)) numbers.push(Number(plainDecimal(cell, { mark: undefined })));
    else if (below.filter((each) => each === cell).length > 1) recurring++;
  }
  const rises = numbers.every((value, at) => at === 0 || value > numbers[at - 1]);
  if (numbers.length > 0 ? rises && recurring === 0 : recurring < cells.length) return [];
  const message = `The first line of ${file} looks like data, but was taken for the header: ${listSome(cells.map(quoted))}. Add a line of column names above it.`;
  return [{ code: "no-header", message }];
}

/**
 * Finds the header: the first record that is as wide and about as full as most. Titles and notes
 * above it are narrower or emptier.
 */
function guessHeader(records: readonly Row[]): number {
  const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
  const width = commonest(records.map(({ cells }) => cells.length));
  const usuallyFilled = commonest(records.map(filled));
  const first = records.findIndex((record) => {
    // A header leaves the cell above an index empty.
    const named = filled(record) + (record.cells[0] === "" ? 1 : 0);
    return record.cells.length >= width && 2 * named > usuallyFilled && !isComment(record);
  });
  if (first >= 0 && isGroupRow(records.slice(first, first + 3))) return first + 1;
  if (first <= 0) return 0;
  // A record with numbers is data, so the header is the record above it, even if narrower.
  const isData = hasNumbers(records[first]) && !hasNumbers(records[first - 1]);
  return isData && filled(records[first - 1]) > 1 ? first - 1 : first;
}

/** Whether a row of repeated or missing names stands above one of distinct names, and that above data. */
function isGroupRow([upper, names, data]: readonly Row[]): boolean {
  const distinct = ({ cells }: Row): number =>
    new Set(cells.filter((cell) => !isMissingText(cell))).size;
  if (!data || hasNumbers(upper) || hasNumbers(names) || !hasNumbers(data)) return false;
  return distinct(upper) < distinct(names) && distinct(names) >= names.cells.length - 1;
}

function isComment({ cells }: Row): boolean {
  return /^#+ /.test(cells[0]);
}

function isNumber(cell: string): boolean {
  return !isMissingText(cell) && plainDecimal(cell, { mark: undefined }) !== undefined;
}

function hasNumbers({ cells }: Row): boolean {
  return cells.some(isNumber);
}

/** The most frequent value, or the largest of them on a tie. */
function commonest(values: readonly number[]): number {
  const count = (value: number): number => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a) || b - a)[0];
}
