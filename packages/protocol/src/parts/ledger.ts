import type { MonitorReport, NoiseScaleReading } from "@evaltrap/diagnostics";
import { auroc, mean, orderOf, sum } from "@evaltrap/numerics";
import { PROTOCOL } from "../definition.ts";
import type { LabelRanking, PairedRun } from "../evidence/rows.ts";

// How the instruments' results become rows of a bundle, whichever runtime did the training.

type LedgerColumns = Pick<
  PairedRun,
  Extract<
    keyof PairedRun,
    `${"mean" | "latest"}_${string}` | `${string}_${"count" | "measurements"}`
  >
>;

/** A plain run has measured nothing. */
export function ledgerColumns(report: MonitorReport | undefined): LedgerColumns {
  const { summary = {}, readings = {}, findings = [], history = {} } = report ?? {};
  const { largest, largest_critical_batch } = PROTOCOL.non_interference.noise_scale;
  const reading = readings.gradient_noise_scale as NoiseScaleReading | undefined;
  const scale =
    reading?.reason === "signal-not-positive" ? largest : (reading?.noise_scale ?? null);
  const warningsOf = (name: string): number =>
    sum(
      findings
        .filter(({ instrument, severity }) => instrument === name && severity !== "info")
        .map(({ count }) => count),
    );
  return {
    mean_grad_norm: summary.mean_grad_norm ?? null,
    mean_update_ratio: summary.mean_update_ratio ?? null,
    latest_gns: scale === null ? null : Math.min(scale, largest),
    latest_critical_batch:
      scale === null ? null : Math.min(Math.max(Math.round(scale), 1), largest_critical_batch),
    latest_gns_regime: reading?.regime ?? "",
    latest_plasticity_score: summary.plasticity_score ?? null,
    batch_warning_count: warningsOf("batch_inspection"),
    gradient_warning_count: warningsOf("gradient_health"),
    gns_measurements: history.gradient_noise_scale?.length ?? 0,
    plasticity_measurements: history.plasticity?.length ?? 0,
  };
}

export function rankingRow(
  seed: number,
  margins: Float64Array,
  isFlipped: Int32Array,
  seconds: number,
): LabelRanking {
  const { rows, epochs, lowest_share } = PROTOCOL.label_ranking;
  const suspicions = margins.map((margin) => -margin);
  const separation = auroc(suspicions, isFlipped);
  const lowest = orderOf(margins).subarray(0, Math.round(lowest_share * rows));
  const flipped = margins.filter((_, row) => isFlipped[row]);
  return {
    seed,
    examples: rows,
    flipped_examples: flipped.length,
    epochs,
    auroc: separation.kind === "value" ? separation.value : Number.NaN,
    precision_at_20pct: mean(lowest.map((row) => isFlipped[row])),
    random_precision_baseline: flipped.length / rows,
    mean_aum_flipped: mean(flipped),
    mean_aum_clean: mean(margins.filter((_, row) => !isFlipped[row])),
    duration_s: seconds,
  };
}
