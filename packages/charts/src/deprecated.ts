import {
  AUDIT_KEY,
  auditGroups,
  auditSetting,
  auditTitle,
  detailTables,
  findingOf,
  verdictTable,
} from "@evaltrap/documents";
import type { AuditResult, AuditRow } from "@evaltrap/mbe";
import { plainText, type Table } from "@evaltrap/report";

/** A table of plain text. Its first column is the metric. */
interface OutlineTable {
  header: string[];
  rows: string[][];
}

interface AuditOutline {
  title: string;
  setting: string;
  groups: {
    name: string;
    results: AuditRow[];
    /** The verdict is the second column. */
    verdicts: OutlineTable;
    /** A sentence or two per metric. */
    findings: { metric: string; text: string }[];
    details: { title: string; table: OutlineTable }[];
  }[];
  key: string;
}

/**
 * What the audit's report says, as plain text.
 *
 * @deprecated Use `auditSection` for the report, or the audit's result for its figures.
 */
export function auditOutline(result: AuditResult): AuditOutline {
  const plain = ({ header, rows }: Table): OutlineTable => ({
    header: [...header],
    rows: rows.map((row) => row.map(plainText)),
  });
  const groups = auditGroups(result).map(({ name, rows }) => ({
    name,
    results: rows,
    verdicts: plain(verdictTable(result, rows)),
    findings: rows.map((row) => ({ metric: row.metric, text: findingOf(row) })),
    details: detailTables(result, rows).map(({ title, table }) => ({ title, table: plain(table) })),
  }));
  return { title: auditTitle(result), setting: auditSetting(result), groups, key: AUDIT_KEY };
}
