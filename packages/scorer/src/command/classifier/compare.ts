import { openTable } from "@evaltrap/table/node";
import { emit, terminalText } from "@evaltrap/terminal";
import { type ClassifierCompareOptions, compareClassifiers } from "../../classifier/compare.ts";
import { expectedColumns } from "../../classifier/score.ts";
import { classifierComparisonDocument } from "../../documents/classifier/compare.ts";
import { checkOutputs, markdownFile, writeOutputs } from "../files.ts";
import { withClassifierAdvice } from "./advice.ts";

interface Flags extends ClassifierCompareOptions {
  json?: true;
  truth: string;
  markdown?: string;
}

/** `compare --label`. */
export async function compareClassifiersCommand(
  paths: readonly string[],
  names: readonly string[],
  flags: Flags,
): Promise<void> {
  await checkOutputs([flags.markdown], [...paths, flags.truth], flags.json);
  const models = [];
  for (const [at, name] of names.entries()) {
    models.push([name, await openTable(paths[at], { expect: expectedColumns(flags) })]);
  }
  const truth = await openTable(flags.truth, { expect: [flags.label] });
  const comparison = await compareClassifiers(Object.fromEntries(models), truth, flags);
  const { warnings: raised, ...result } = comparison;
  const warnings = withClassifierAdvice(raised);
  const report = classifierComparisonDocument(comparison);
  const printed = await writeOutputs([[flags.markdown, () => markdownFile(report, warnings)]]);
  emit(flags, { result, text: () => printed ?? terminalText(report), warnings });
}
