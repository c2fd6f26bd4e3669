import { isMissingText, plainDecimal } from "../columns/number-text.ts";
import { nameKey } from "../header.ts";
import { type CsvRecord, parseRecords } from "./csv-records.ts";

export interface Layout {
  delimiter: string;
  header: CsvRecord;
  /** The sample's records below the header. */
  body: CsvRecord[];
}

/** Ordered from the rarest in ordinary text, because the earlier delimiter wins a tie. */
const DELIMITERS = ["\t", ";", ",", "|"];

/** The delimiter and header that explain most of a file's first lines; undefined if it is empty. */
export function detectLayout(sample: string, expected: readonly string[]): Layout | undefined {
  const keys = new Set(expected.map(nameKey));
  const countExpected = ({ cells }: CsvRecord): number =>
    cells.filter((cell) => /\D/.test(cell) && keys.has(nameKey(cell))).length;
  // Excel names the delimiter on a line of its own.
  const declared = /^"?sep=([\t !#-~])"?\n/i.exec(sample);
  const present = DELIMITERS.filter((delimiter) => sample.includes(delimiter));
  const candidates = (declared ? [declared[1]] : present.length > 0 ? present : [","]).flatMap(
    (delimiter) => {
      const records = parseRecords(sample, delimiter, 1).slice(declared ? 1 : 0);
      if (records.length === 0) return [];
      let [at, found] = [0, 0];
      for (let next = 0; next < records.length && found < keys.size; next++) {
        const count = countExpected(records[next]);
        if (count > found) [at, found] = [next, count];
      }
      const [header, ...body] = records.slice(found > 0 ? at : guessHeader(records));
      const width = header.cells.length;
      const fitting = [header, ...body]
        .filter(({ cells, quotes }) => cells.length === width && quotes === "fine")
        .reduce((lines, { line, nextLine }) => lines + nextLine - line, 0);
      return [{ layout: { delimiter, header, body }, found, fitting: width > 1 ? fitting : 0 }];
    },
  );
  candidates.sort((a, b) => b.found - a.found || b.fitting - a.fitting);
  return candidates[0]?.layout;
}

/**
 * Finds the header: the first record that is as wide and about as full as most. Titles and notes
 * above it are narrower or emptier.
 */
function guessHeader(records: readonly CsvRecord[]): number {
  const filled = ({ cells }: CsvRecord): number => cells.filter(Boolean).length;
  const width = commonest(records.map(({ cells }) => cells.length));
  const usuallyFilled = commonest(records.map(filled));
  const first = records.findIndex((record) => {
    // A header leaves the cell above an index empty.
    const named = filled(record) + (record.cells[0] === "" ? 1 : 0);
    return record.cells.length >= width && 2 * named > usuallyFilled && !isComment(record);
  });
  if (first <= 0) return 0;
  // A record with numbers is data, so the header is the record above it, even if narrower.
  const isData = hasNumbers(records[first]) && !hasNumbers(records[first - 1]);
  return isData && filled(records[first - 1]) > 1 ? first - 1 : first;
}

function isComment({ cells }: CsvRecord): boolean {
  return /^#+ /.test(cells[0]);
}

function hasNumbers({ cells }: CsvRecord): boolean {
  const isNumber = (cell: string): boolean => plainDecimal(cell, { mark: undefined }) !== undefined;
  return cells.some((cell) => !isMissingText(cell) && isNumber(cell));
}

/** The most frequent value, or the largest of them on a tie. */
function commonest(values: readonly number[]): number {
  const count = (value: number): number => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a) || b - a)[0];
}
