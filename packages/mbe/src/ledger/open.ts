import { parseTable, type Table, tableOf } from "@evaltrap/table";
import type { Columns } from "../variables.ts";

/** One row per run: a file's content, columns by name, or an open table. */
export type LedgerInput = string | Uint8Array | ArrayBuffer | Columns | Table;

export async function openLedger(ledger: LedgerInput, expect: string[]): Promise<Table> {
  const name = "the ledger";
  if (typeof ledger === "string" || ledger instanceof ArrayBuffer || ArrayBuffer.isView(ledger)) {
    return parseTable(ledger, { name, expect });
  }
  return typeof ledger.read === "function"
    ? (ledger as Table)
    : tableOf(ledger as Columns, { name });
}
