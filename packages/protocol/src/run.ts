import { type OwnedFolder, withFolder } from "@evaltrap/files";
import type { Warning } from "@evaltrap/outcomes";
import { createMlp, createTrainer, type Trainer, type TrainerOptions } from "@evaltrap/trainer";
import { beginAttempt, bundleKind, finishAttempt } from "./attempts.ts";
import { PROTOCOL } from "./definition.ts";
import { type Evidence, resultsOf } from "./evidence/evidence.ts";
import { auditMetrics } from "./evidence/metric-audit.ts";
import { onnxEdition, PAGE, REPORT, type Rerun, SUMMARY, toJson } from "./evidence/records.ts";
import { formatRows, type Rows, TABLES } from "./evidence/rows.ts";
import { auditReport, protocolPage } from "./pages.ts";
import { runKnownFailures } from "./parts/known-failures.ts";
import { runLabelRanking } from "./parts/label-ranking.ts";
import { runPairs } from "./parts/non-interference.ts";

export interface ProtocolOptions {
  /** Needed, and allowed, only when the folder holds an earlier attempt. */
  rerun?: Rerun;
  backend?: TrainerOptions["backend"];
  /** Called after each of A's pairs, which are most of the work. */
  onProgress?: (done: number, total: number) => void;
}

/** Runs parts A to D and writes the evidence bundle. A failed gate is a result, not an error. */
export async function runProtocol(
  folder: string,
  { rerun, backend, onProgress }: ProtocolOptions = {},
): Promise<Evidence & { warnings: readonly Warning[] }> {
  const parts = [PROTOCOL.non_interference, PROTOCOL.known_failures, PROTOCOL.label_ranking];
  const trainers: Trainer[] = [];
  try {
    for (const { features, hidden_units, classes } of parts) {
      const model = createMlp({ features, hidden: [hidden_units], classes });
      trainers.push(await createTrainer(model, { optimizer: PROTOCOL.optimizer.name, backend }));
    }
    return await withFolder(folder, bundleKind(onnxEdition()), {}, async (bundle) => {
      const corrections = await beginAttempt(bundle, onnxEdition(), rerun);
      const [a, b, c] = trainers;
      const pairs = await runPairs(a, onProgress);
      const rows: Rows = {
        paired_runs: pairs,
        known_failure_results: await runKnownFailures(b),
        aum_label_noise_results: await runLabelRanking(c),
        mbe_results: auditMetrics(pairs),
      };
      return { ...(await writeBundle(bundle, { rows, corrections }, a)), warnings: a.warnings };
    });
  } finally {
    for (const trainer of trainers) await trainer.release();
  }
}

async function writeBundle(
  bundle: OwnedFolder,
  { rows, corrections }: Pick<Evidence, "rows" | "corrections">,
  { backend }: Trainer,
): Promise<Evidence> {
  const results = resultsOf(rows);
  const files = [
    ...TABLES.map((table) => [`${table}.csv`, formatRows(table, rows)]),
    [PAGE, protocolPage()],
    [REPORT, auditReport(results, corrections)],
    [SUMMARY, toJson(results.summary)],
  ];
  const runtimes = { onnxruntime: backend.version };
  const manifest = await finishAttempt(bundle, onnxEdition(), {
    files,
    corrections,
    backend: backend.name,
    runtimes,
  });
  return { manifest, corrections, ...results };
}
