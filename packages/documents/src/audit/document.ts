import type { AuditResult, AuditRow } from "@evaltrap/mbe";
import { type Blocks, figure, heading, list, paragraph, soft, strong } from "@evaltrap/report";
import { warningNotes } from "../findings.ts";
import {
  AUDIT_KEY,
  auditGroups,
  auditSetting,
  auditTitle,
  detailTables,
  findingOf,
  verdictTable,
} from "./parts.ts";

type ForestPlot = (rows: readonly AuditRow[]) => string;

export function auditDocument(result: AuditResult, forestPlot?: ForestPlot): Blocks {
  return [heading(1, auditTitle(result)), auditBody(result, forestPlot)];
}

export function auditBody(result: AuditResult, forestPlot?: ForestPlot): Blocks {
  return [
    paragraph(auditSetting(result)),
    warningNotes(result.warnings),
    auditGroups(result).map(({ name, rows }) => [
      heading(2, `Verdict: ${name}`),
      verdictTable(result, rows),
      list(rows.map((row) => [strong(row.metric), ": ", findingOf(row)])),
      figure(forestPlot?.(rows)),
      detailTables(result, rows).map(({ title, table }) => [
        heading(3, `${title}: ${name}`),
        table,
      ]),
    ]),
    paragraph(soft(AUDIT_KEY)),
  ];
}
