import { type SuiteResults, suiteSummary } from "@evaltrap/documents";
import { lines } from "@evaltrap/report";
import { terminalText } from "@evaltrap/terminal";

export function suiteText(results: SuiteResults, report: string): string {
  return terminalText([suiteSummary(results), lines([`Report: ${report}`])]);
}
