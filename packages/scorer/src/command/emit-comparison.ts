import type { Warning } from "@evaltrap/outcomes";
import type { Blocks } from "@evaltrap/report";
import { emit, terminalText } from "@evaltrap/terminal";
import { markdownFile, writeOutputs } from "./files.ts";
import { withFlagAdvice } from "./flag-advice.ts";

/** The flags of `compare`, whatever kind of model it compares. */
export interface CompareFlags {
  json?: true;
  truth: string;
  markdown?: string;
  fileLabels?: true;
}

/** Writes the Markdown report if it was asked for, and prints the result. */
export async function emitComparison<Result extends { warnings: Warning[] }>(
  flags: CompareFlags,
  { warnings: raised, ...result }: Result,
  report: Blocks,
): Promise<void> {
  const warnings = withFlagAdvice(raised, flags.fileLabels);
  const printed = await writeOutputs([[flags.markdown, () => markdownFile(report, warnings)]]);
  emit(flags, { result, text: () => printed ?? terminalText(report), warnings });
}
