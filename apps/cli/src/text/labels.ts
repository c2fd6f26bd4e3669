import { labelsSummary } from "@evaltrap/documents";
import type { LabelSummary } from "@evaltrap/experiments";
import { lines } from "@evaltrap/report";
import { terminalText } from "@evaltrap/terminal";

export function labelsText(result: LabelSummary & { out: string; report: string | null }): string {
  const { out, report } = result;
  const files = lines([`Every row: ${out}`, report && `Report:    ${report}`]);
  return terminalText([labelsSummary(result), files]);
}
