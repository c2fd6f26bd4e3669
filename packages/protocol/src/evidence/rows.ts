import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { ClassicRow } from "@evaltrap/mbe";
import { type Cell, parseTable, toCsv } from "@evaltrap/table";

// The bundle's CSV files. Their columns are named as in the original benchmark's.

const PAIRED_RUN = {
  mode: "text",
  run_id: "text",
  label_noise: "number",
  learning_rate: "number",
  weight_decay: "number",
  seed: "number",
  steps: "number",
  batch_size: "number",
  duration_s: "number",
  final_train_batch_loss: "number",
  validation_loss: "number",
  validation_accuracy: "number",
  test_loss: "number",
  test_accuracy: "number",
  parameter_hash: "text",
  mean_grad_norm: "optional",
  mean_update_ratio: "optional",
  latest_gns: "optional",
  latest_critical_batch: "optional",
  latest_gns_regime: "text",
  latest_plasticity_score: "optional",
  random_metric: "number",
  confounded_lr_proxy: "number",
  batch_warning_count: "number",
  gradient_warning_count: "number",
  gns_measurements: "number",
  plasticity_measurements: "number",
} as const;

const FAILURE_CASE = {
  trial: "number",
  diagnostic: "text",
  condition: "text",
  expected_warning: "boolean",
  detected_warning: "boolean",
  warning_count: "number",
  warnings: "text",
} as const;

const LABEL_RANKING = {
  seed: "number",
  examples: "number",
  flipped_examples: "number",
  epochs: "number",
  auroc: "number",
  precision_at_20pct: "number",
  random_precision_baseline: "number",
  mean_aum_flipped: "number",
  mean_aum_clean: "number",
  duration_s: "number",
} as const;

const AUDITED_METRIC = {
  group: "text",
  metric: "text",
  target: "text",
  controls: "text",
  n: "number",
  raw_r: "optional",
  raw_p: "optional",
  partial_r: "optional",
  partial_p: "optional",
  delta_partial_minus_raw: "optional",
  classification: "text",
  raw_ci_low: "optional",
  raw_ci_high: "optional",
  partial_ci_low: "optional",
  partial_ci_high: "optional",
  delta_ci_low: "optional",
  delta_ci_high: "optional",
} as const;

interface CellTypes {
  text: string;
  number: number;
  optional: number | null;
  boolean: boolean;
}
type Layout = Readonly<Record<string, keyof CellTypes>>;
type Row<Columns extends Layout> = { [Name in keyof Columns]: CellTypes[Columns[Name]] };

export type PairedRun = Row<typeof PAIRED_RUN>;
export type FailureCase = Row<typeof FAILURE_CASE>;
export type LabelRanking = Row<typeof LABEL_RANKING>;

/** The rows of A to D, by the stem of their file's name. */
export interface Rows {
  paired_runs: PairedRun[];
  known_failure_results: FailureCase[];
  aum_label_noise_results: LabelRanking[];
  mbe_results: ClassicRow[];
}

const LAYOUTS: Record<keyof Rows, Layout> = {
  paired_runs: PAIRED_RUN,
  known_failure_results: FAILURE_CASE,
  aum_label_noise_results: LABEL_RANKING,
  mbe_results: AUDITED_METRIC,
};

export const TABLES = Object.keys(LAYOUTS) as (keyof Rows)[];

export function formatRows<Table extends keyof Rows>(
  table: Table,
  rows: Pick<Rows, Table>,
): string {
  const header = Object.keys(LAYOUTS[table]);
  const cells = (row: object): Cell[] => header.map((name) => Reflect.get(row, name));
  return toCsv(header, (rows[table] as object[]).map(cells));
}

export async function readRows<Table extends keyof Rows>(
  folder: string,
  tables: readonly Table[],
): Promise<Pick<Rows, Table>> {
  const entries: [Table, object[]][] = [];
  for (const table of tables) {
    entries.push([table, await parseRows(table, await readFile(join(folder, `${table}.csv`)))]);
  }
  return Object.fromEntries(entries) as Pick<Rows, Table>;
}

/** A number that cannot be read becomes NaN, which passes no gate. */
async function parseRows(table: keyof Rows, bytes: Uint8Array): Promise<object[]> {
  const layout = Object.entries(LAYOUTS[table]);
  const file = await parseTable(bytes, { name: `${table}.csv` });
  const columns = await file.read({ text: layout.map(([name]) => name) });
  return Array.from({ length: columns.rowCount }, (_, row) =>
    Object.fromEntries(
      layout.map(([name, type]) => [name, parseCell[type](columns.text(name).at(row))]),
    ),
  );
}

const parseCell: { [Type in keyof CellTypes]: (text: string) => CellTypes[Type] } = {
  text: (text) => text,
  number: (text) => (text === "" ? Number.NaN : Number(text)),
  optional: (text) => (text === "" ? null : Number(text)),
  boolean: (text) => text === "true",
};
