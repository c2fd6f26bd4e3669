import { auditDocument, describeLosses } from "@evaltrap/documents";
import type { AuditResult } from "@evaltrap/mbe";
import { lines } from "@evaltrap/report";
import { toCsv } from "@evaltrap/table";
import { terminalText } from "@evaltrap/terminal";

/** The warnings are left out, since they go to standard error. */
export function auditText(result: AuditResult, written: readonly string[]): string {
  const files = lines(written.map((file) => `Wrote ${file}`));
  return terminalText([auditDocument({ ...result, warnings: [] }), files]);
}

/** The rows of `--json`. The classic columns come first, in mbe-eval's order. */
export function auditCsv({ results }: AuditResult): string {
  const rows = results.map((row) => ({ ...row, lost: describeLosses(row.lost) }));
  return toCsv(Object.keys(rows[0]), rows.map(Object.values));
}
