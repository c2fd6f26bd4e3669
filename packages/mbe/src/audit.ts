import { sum } from "@evaltrap/numerics";
import { InputError, type Warning } from "@evaltrap/outcomes";
import { parseTable, type Table, tableOf } from "@evaltrap/table";
import { prepareAdjustment } from "./adjustment/adjust.ts";
import { type ClassicOptions, type ClassicRow, classicRows, resamplingOf } from "./classic.ts";
import { averageClusters } from "./clusters.ts";
import { checkStudy, refuseBeyondLimit } from "./ledger/checks.ts";
import { emptyControlWarnings, withoutEmptyControls } from "./ledger/empty-controls.ts";
import { type Loss, lossesOf } from "./ledger/losses.ts";
import { type Ledger, type LedgerOptions, readLedger } from "./ledger/read.ts";
import { type FurtherMeasures, furtherMeasures } from "./measures/measures.ts";
import { mapStudy, perCompleteSample, type Study } from "./samples.ts";
import { type Columns, indicesByKey, takeRows } from "./variables.ts";
import { type VerdictColumns, verdictsOf } from "./verdict.ts";

/** In `metrics` and `controls`, `*` stands for any text, as in `metrics.*`. */
export interface AuditOptions extends ClassicOptions, LedgerOptions {
  /** Whether to audit all rows together, beside any groups. Default true. */
  pooled?: boolean;
  /** Adds the further measures to every row. */
  measures?: boolean;
  /** Called often, with the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** One metric in one group. */
export interface AuditRow extends ClassicRow, VerdictColumns, Partial<FurtherMeasures> {
  /** The group's rows that are not among the `n`. */
  n_lost: number;
  lost: Loss[];
}

export interface AuditResult {
  target: string;
  controls: string[];
  /** The columns that name a configuration, joined by commas; null if runs are not clustered. */
  cluster: string | null;
  bootstrap: number;
  seed: number;
  /** All rows of the ledger, before any is left out. */
  ledger_rows: number;
  /** Group by group, the pooled one first; within each, in the order of the metrics. */
  results: AuditRow[];
  warnings: Warning[];
}

/**
 * Says of each metric whether it predicts the target beyond the controls.
 *
 * @param ledger One row per run: the content of a CSV, JSON or Parquet file, columns by name, or an
 * open table.
 * @example
 * const { results } = await audit(await readFile("runs.csv"), {
 *   metrics: ["metrics.*"],
 *   target: "accuracy",
 *   controls: ["lr", "optimizer"],
 * });
 */
export async function audit(
  ledger: string | Uint8Array | ArrayBuffer | Columns | Table,
  options: AuditOptions,
): Promise<AuditResult> {
  const resampling = resamplingOf(options);
  const table = await open(ledger, [options.target, ...options.metrics, ...options.controls]);
  const runs = await readLedger(table, options);
  const allRows = [...runs.target.values.keys()];
  const finished = (rows: readonly number[]): Study => {
    const kept = rows.filter((row) => !runs.unfinished.has(row));
    return mapStudy(withoutEmptyControls(runs, rows), (variable) => takeRows(variable, kept));
  };
  const whole = finished(allRows);
  const warnings = [...runs.warnings, ...checkStudy(whole, table.header)];
  const groups = groupsOf(runs, options.pooled ?? true, warnings);
  warnings.push(...emptyControlWarnings(runs, groups));

  // Progress is counted in rows × metrics. Resampling, if there is any, counts for half of it.
  const work = sum(groups.map(([, rows]) => rows.length)) * runs.metrics.length || 1;
  const resampleShare = resampling.bootstrap > 0 ? 0.5 : 0;
  let done = 0;
  const advance = (amount: number): void => {
    done += amount;
    options.onProgress?.(Math.min(1, done / work));
  };

  const results = groups.flatMap(([group, rows]) => {
    const used = withoutEmptyControls(runs, rows);
    const evidence = perCompleteSample(finished(rows), (sample) => {
      const step = (resampleShare * rows.length * sample.metrics.length) / resampling.bootstrap;
      const classics = classicRows(sample, group, resampling, () => advance(step));
      const measures = options.measures ? furtherMeasures(sample, resampling.seed) : [];
      const units = averageClusters(sample);
      const adjust = prepareAdjustment(units.target, units.controls);
      return units.metrics.map((metric, index) => {
        const adjustment = adjust(metric);
        advance((1 - resampleShare) * rows.length);
        const independent = metric.values.length;
        return { classic: classics[index], adjustment, independent, further: measures[index] };
      });
    });
    const verdicts = verdictsOf(evidence, runs.cluster ? "configurations" : "rows");
    return evidence.map(({ classic, further }, index) => ({
      ...classic,
      ...verdicts[index],
      ...further,
      n_lost: rows.length - classic.n,
      lost: lossesOf(used, runs.metrics[index], rows),
    }));
  });
  return {
    target: runs.target.name,
    controls: whole.controls.map(({ name }) => name),
    cluster: runs.cluster?.name ?? null,
    ...resampling,
    ledger_rows: allRows.length,
    results,
    warnings,
  };
}

async function open(ledger: Parameters<typeof audit>[0], expect: string[]): Promise<Table> {
  const name = "the ledger";
  if (typeof ledger === "string" || ledger instanceof ArrayBuffer || ArrayBuffer.isView(ledger)) {
    return parseTable(ledger, { name, expect });
  }
  return typeof ledger.read === "function"
    ? (ledger as Table)
    : tableOf(ledger as Columns, { name });
}

type Group = [name: string, rows: number[]];

function groupsOf({ group, target }: Ledger, pooled: boolean, warnings: Warning[]): Group[] {
  const whole: Group[] = pooled ? [["pooled", [...target.values.keys()]]] : [];
  if (!group?.labels) {
    if (pooled) return whole;
    throw new InputError("bad-option", "--no-pooled leaves nothing to audit. Add --groupby.");
  }
  refuseBeyondLimit("groups", group.labels.length);
  const rowsOf = indicesByKey(group.values);
  const ungrouped = rowsOf.get(Number.NaN)?.length;
  if (ungrouped) {
    const message = `Rows in no group, since "${group.name}" is empty: ${ungrouped}.`;
    if (!pooled && group.labels.length === 0) throw new InputError("no-groups", message);
    warnings.push({ code: "ungrouped-rows", message });
  }
  const parts = group.labels.map((label, code): Group => [label, rowsOf.get(code) ?? []]);
  const { compare } = new Intl.Collator("en", { numeric: true });
  return [...whole, ...parts.sort(([left], [right]) => compare(left, right))];
}
