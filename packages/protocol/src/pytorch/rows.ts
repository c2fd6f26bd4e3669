import { join } from "node:path";
import type { MonitorReport } from "@evaltrap/diagnostics";
import { diagnose, readExamples } from "@evaltrap/logs";
import { mean } from "@evaltrap/numerics";
import { finiteOrNull } from "@evaltrap/outcomes";
import * as z from "zod/mini";
import { configurations } from "../configurations.ts";
import { PROTOCOL } from "../definition.ts";
import type { FailureCase, LabelRanking, PairedRun } from "../evidence/rows.ts";
import { failureCases } from "../parts/failure-cases.ts";
import { ledgerColumns, rankingRow } from "../parts/ledger.ts";
import type { PytorchRows } from "./evidence.ts";

// Python trains and records. Here its logs are judged, and become the bundle's rows.

const trainedRun = z.object({
  duration_s: z.number(),
  final_train_batch_loss: z.number(),
  validation_loss: z.number(),
  validation_accuracy: z.number(),
  test_loss: z.number(),
  test_accuracy: z.number(),
  parameter_hash: z.string(),
});

/** What `evaltrap._protocol` prints. Its lists follow the order of the definition. */
const output = z.object({
  pairs: z.array(z.object({ plain: trainedRun, instrumented: trainedRun })),
  rankings: z.array(z.object({ flipped: z.array(z.int()), duration_s: z.number() })),
});

export async function rowsOf(folder: string, printed: string): Promise<PytorchRows> {
  const { pairs, rankings } = output.parse(JSON.parse(printed));
  const { steps, batch_size } = PROTOCOL.non_interference;
  const paired: PairedRun[] = [];
  for (const mode of ["plain", "instrumented"] as const) {
    for (const [index, configuration] of configurations().entries()) {
      const log = join(folder, `a-${index}.log`);
      const columns =
        mode === "plain" ? ledgerColumns(undefined) : measuredColumns((await diagnose(log)).report);
      paired.push({ mode, ...configuration, steps, batch_size, ...pairs[index][mode], ...columns });
    }
  }
  const ranked: LabelRanking[] = [];
  for (const [index, seed] of PROTOCOL.label_ranking.seeds.entries()) {
    const { ids, aum } = await readExamples(join(folder, `c-${seed}.log`));
    const flipped = new Set(rankings[index].flipped.map(String));
    const isFlipped = Int32Array.from(ids, (id) => Number(flipped.has(id)));
    ranked.push(rankingRow(seed, aum, isFlipped, rankings[index].duration_s));
  }
  return {
    paired_runs: paired,
    known_failure_results: await knownFailures(folder),
    aum_label_noise_results: ranked,
  };
}

function measuredColumns(report: MonitorReport): ReturnType<typeof ledgerColumns> {
  const steps: readonly number[] = PROTOCOL.non_interference.measured_steps;
  const measured = (instrument: string) =>
    (report.history[instrument] ?? []).filter(({ step }) => steps.includes(step));
  const meanOf = (key: string): number | null =>
    finiteOrNull(mean(measured("gradient_health").map((row) => row[key] ?? NaN)));
  return {
    ...ledgerColumns(report),
    mean_grad_norm: meanOf("grad_norm"),
    mean_update_ratio: meanOf("update_ratio"),
    plasticity_measurements: measured("plasticity").length,
  };
}

function knownFailures(folder: string): Promise<FailureCase[]> {
  return failureCases(async (trial, condition) => {
    const { report } = await diagnose(join(folder, `b-${trial}-${condition}.log`));
    return report.findings.map(({ code }) => code).filter((code) => code !== "not-measured");
  });
}
