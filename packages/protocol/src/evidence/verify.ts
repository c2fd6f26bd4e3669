import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { checkBundle, differences, strayRuns } from "./check-bundle.ts";
import { type Evidence, resultsOf } from "./evidence.ts";
import { auditMetrics } from "./metric-audit.ts";
import {
  CORRECTIONS,
  type Manifest,
  onnxEdition,
  REPORT,
  readCorrections,
  readJson,
  SUMMARY,
} from "./records.ts";
import { parseRows, type Rows } from "./rows.ts";
import { checkWording } from "./wording.ts";

/** `verified` says that the bundle is what it claims to be; its gates may still have failed. */
export type Verification =
  { verified: true; evidence: Evidence } | { verified: false; problems: string[] };

/** Recomputes every file's hash, the audit from the ledger, and every gate from the rows. */
export async function verifyBundle(folder: string): Promise<Verification> {
  return checkBundle(folder, onnxEdition(), ["onnxruntime"], async (manifest) => {
    const evidence = await readEvidence(folder, manifest);
    return { evidence, mismatches: await checkContent(folder, evidence) };
  });
}

async function readEvidence(folder: string, manifest: Manifest): Promise<Evidence> {
  const read = async <Table extends keyof Rows>(table: Table): Promise<Rows[Table]> =>
    parseRows(table, await readFile(join(folder, `${table}.csv`)));
  const rows = {
    paired_runs: await read("paired_runs"),
    known_failure_results: await read("known_failure_results"),
    aum_label_noise_results: await read("aum_label_noise_results"),
    mbe_results: await read("mbe_results"),
  };
  const corrections = await readCorrections(join(folder, CORRECTIONS));
  return { manifest, corrections, ...resultsOf(rows) };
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
