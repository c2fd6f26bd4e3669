import { type CsvRecord, parseRecords } from "./csv-records.ts";
import { findHeader } from "./header-row.ts";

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
  // Excel names the delimiter on a line of its own.
  const declared = /^"?sep=([\t !#-~])"?\n/i.exec(sample);
  const present = DELIMITERS.filter((delimiter) => sample.includes(delimiter));
  const candidates = (declared ? [declared[1]] : present.length > 0 ? present : [","]).flatMap(
    (delimiter) => {
      const records = parseRecords(sample, delimiter, 1).slice(declared ? 1 : 0);
      if (records.length === 0) return [];
      const { at, found } = findHeader(records, expected);
      const [header, ...body] = records.slice(at);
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
