import { InputError } from "@evaltrap/outcomes";

const MIB = 2 ** 20;

type Limit = "fileBytes" | "jsonBytes" | "sheetBytes" | "lineBytes" | "columns" | "rows" | "cells";

/** Listed in the docs' page on input formats. */
export const LIMITS: Readonly<Record<Limit, number>> = {
  fileBytes: 2000 * MIB,
  /** One JSON document is parsed whole, unlike CSV and JSON Lines. */
  jsonBytes: 256 * MIB,
  /** The XML of one sheet, which must fit in a string. */
  sheetBytes: 500 * MIB,
  lineBytes: 4 * MIB,
  columns: 50_000,
  rows: 50_000_000,
  /**
   * Counted over the columns that are read. The file's size does not bound this, because short rows
   * and sparse JSON imply cells that take no bytes.
   */
  cells: 500_000_000,
};

export function refuseOverBytes(what: string, bytes: number, limit: number, wayOut: string): void {
  if (bytes <= limit) return;
  throw new InputError("too-large", `${what} is over the limit of ${limit / MIB} MiB. ${wayOut}`);
}

export function refuseLargeFile(name: string, bytes: number): void {
  refuseOverBytes(name, bytes, LIMITS.fileBytes, "Drop unused columns or split the file.");
}

export function refuseTooMany(
  name: string,
  count: number,
  things: "columns" | "rows" | "cells",
): void {
  if (count <= LIMITS[things]) return;
  const message = `${name} has more than ${LIMITS[things]} ${things}, the limit. Split the file.`;
  throw new InputError("too-large", message);
}
