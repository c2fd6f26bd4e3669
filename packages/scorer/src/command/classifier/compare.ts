import { openTable } from "@evaltrap/table/node";
import { type ClassifierCompareOptions, compareClassifiers } from "../../classifier/compare.ts";
import { expectedColumns } from "../../classifier/score.ts";
import { classifierComparisonDocument } from "../../documents/classifier/compare.ts";
import { type CompareFlags, emitComparison } from "../emit-comparison.ts";
import { checkOutputs } from "../files.ts";

/** `compare --label`. */
export async function compareClassifiersCommand(
  paths: readonly string[],
  names: readonly string[],
  flags: CompareFlags & ClassifierCompareOptions,
): Promise<void> {
  await checkOutputs([flags.markdown], [...paths, flags.truth], flags.json);
  const models = [];
  for (const [at, name] of names.entries()) {
    models.push([name, await openTable(paths[at], { expect: expectedColumns(flags) })]);
  }
  const truth = await openTable(flags.truth, { expect: [flags.label] });
  const comparison = await compareClassifiers(Object.fromEntries(models), truth, flags);
  await emitComparison(flags, comparison, classifierComparisonDocument(comparison));
}
