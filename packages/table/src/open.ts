import { InputError, quoted } from "@evaltrap/outcomes";
import { asText, decodeText, startsWith } from "./encoding.ts";
import { arraysFormat } from "./formats/arrays.ts";
import { csvFormat } from "./formats/csv.ts";
import type { Format } from "./formats/format.ts";
import type { HeaderOptions } from "./formats/header-row.ts";
import { jsonFormat, looksLikeJson } from "./formats/json.ts";
import { refuseLargeFile } from "./limits.ts";
import { firstBytes, type Source, sourceOf } from "./source.ts";
import { createTable, type Table } from "./table.ts";

export interface TableOptions extends HeaderOptions {
  /** What messages call the table. */
  name?: string;
  /** A workbook's sheet. By default, the first that has the expected columns. */
  sheet?: string;
}

/**
 * Opens CSV, JSON, JSON Lines, Parquet or an Excel workbook, perhaps in gzip, told apart by content.
 *
 * @example
 * const table = await parseTable("Run;Loss\n007;0,25\n");
 * const columns = await table.read({ text: ["run"], number: ["loss"] });
 * columns.text("run").at(0); // "007"
 * columns.number("loss").values[0]; // 0.25
 */
export function parseTable(
  content: Uint8Array | ArrayBuffer | string,
  { name = "the table", ...options }: TableOptions = {},
): Promise<Table> {
  if (typeof content === "string") content = new TextEncoder().encode(content);
  const bytes = ArrayBuffer.isView(content) ? content : new Uint8Array(content);
  return openSource(sourceOf(name, bytes), options);
}

/** A table over arrays of equal length that are already in memory. */
export function tableOf(
  columns: Readonly<Record<string, ArrayLike<unknown>>>,
  { name = "the table" }: Pick<TableOptions, "name"> = {},
): Table {
  return createTable(name, arraysFormat(name, Object.entries(columns)));
}

export async function openSource(given: Source, options: TableOptions): Promise<Table> {
  refuseLargeFile(given.name, given.size);
  const isPacked = startsWith(firstBytes(given), "\x1f\x8b");
  const source = isPacked ? await (await import("./gzip.ts")).unpacked(given) : given;
  return createTable(source.name, await detectFormat(source, options));
}

async function detectFormat(source: Source, options: TableOptions): Promise<Format> {
  const head = firstBytes(source);
  if (startsWith(head, "PK\x03\x04")) {
    const { workbookFormat } = await import("./formats/workbook.ts");
    return workbookFormat(source, options);
  }
  if (options.sheet !== undefined) {
    throw new InputError(
      "bad-option",
      `${source.name} is no .xlsx workbook, so it has no sheet ${quoted(options.sheet)}.`,
    );
  }
  if (startsWith(head, "PAR1\x15")) {
    const { parquetFormat } = await import("./formats/parquet.ts");
    return parquetFormat(source);
  }
  const text = asText(source, head);
  const opening = decodeText(firstBytes(text).subarray(0, 1024)).trimStart();
  if (/^<(!doctype|html|\?xml|table)/i.test(opening)) {
    const message = `${source.name} is a web page or XML. Download or save the table as CSV.`;
    throw new InputError("not-a-table", message);
  }
  return looksLikeJson(opening) ? jsonFormat(text) : csvFormat(text, options);
}
