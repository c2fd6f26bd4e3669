import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Checked, checkBundle, differences, strayRuns } from "./check-bundle.ts";
import { type Evidence, resultsOf } from "./evidence.ts";
import { auditMetrics } from "./metric-audit.ts";
import { CORRECTIONS, onnxEdition, REPORT, readCorrections, readJson, SUMMARY } from "./records.ts";
import { type Rows, readRows, TABLES } from "./rows.ts";
import { checkWording } from "./wording.ts";

/** `verified` says that the bundle is what it claims to be; its gates may still have failed. */
export type Verification = Checked<Evidence>;

/** Recomputes every file's hash, the audit from the ledger, and every gate from the rows. */
export async function verifyBundle(folder: string): Promise<Verification> {
  return checkBundle(folder, onnxEdition(), ["onnxruntime"], async (manifest) => {
    const rows = await readRows(folder, TABLES);
    const corrections = await readCorrections(join(folder, CORRECTIONS));
    const evidence = { manifest, corrections, ...resultsOf(rows) };
    return { evidence, mismatches: await checkContent(folder, evidence) };
  });
}

async function checkContent(
  folder: string,
  { rows, summary }: Evidence,
): Promise<Record<string, string[]>> {
  return {
    "paired_runs.csv does not follow from the protocol": strayRuns(rows.paired_runs),
    "mbe_results.csv does not follow from paired_runs.csv": differences(
      byMetric(auditMetrics(rows.paired_runs)),
      byMetric(rows.mbe_results),
    ),
    [`${SUMMARY} does not follow from the rows`]: differences(
      summary,
      await readJson(join(folder, SUMMARY)),
    ),
    [`${REPORT} breaks the wording rule`]: checkWording(
      await readFile(join(folder, REPORT), "utf8"),
    ),
  };
}

function byMetric(rows: Rows["mbe_results"]): object {
  return { rows: rows.length, ...Object.fromEntries(rows.map((row) => [row.metric, row])) };
}
