import { auditDocument, describeLosses } from "@evaltrap/documents";
import type { AuditResult } from "@evaltrap/mbe";
import { lines } from "@evaltrap/report";
import { toCsv } from "@evaltrap/table";
import { terminalText } from "@evaltrap/terminal";

const LATER = /^(q_all|n_for_moderate_r|sign_error|transfer|lost_to|ladder)/;

/** The warnings are left out, since they go to standard error. */
export function auditText(
  result: AuditResult,
  written: readonly string[],
  view: { classic?: boolean },
): string {
  const files = lines(written.map((file) => `Wrote ${file}`));
  return terminalText([auditDocument({ ...result, warnings: [] }, view), files]);
}

/** The rows of `--json`. The classic columns come first, in mbe-eval's order. */
export function auditCsv({ results }: AuditResult): string {
  const rows = results.map(({ lost_to_verdict, ...row }) => {
    const flat = {
      ...row,
      lost: describeLosses(row.lost),
      lost_to_verdict: describeLosses(lost_to_verdict),
    };
    // Columns that the first release lacked go last, for programs that read them by position.
    const entries = Object.entries(flat).sort(
      ([one], [other]) => Number(LATER.test(one)) - Number(LATER.test(other)),
    );
    return Object.fromEntries(
      entries.map(([key, cell]) => [
        key,
        typeof cell === "object" && cell !== null ? JSON.stringify(cell) : cell,
      ]),
    );
  });
  return toCsv(Object.keys(rows[0]), rows.map(Object.values));
}
