import type { AuditResult, AuditRow, Loss } from "@evaltrap/mbe";
import { formatInterval, formatNumber } from "@evaltrap/outcomes";
import { badge, type Inline, type Table, table } from "@evaltrap/report";

type Column = [title: string, cell: (row: AuditRow) => Inline];

export const AUDIT_KEY: string =
  "adjusted: the correlation that is left after the controls. q: its p-value, corrected for the " +
  "number of metrics; below 0.05 is supported. detectable: a link weaker than this may be missed. " +
  "A control that was left out, or an effect too intricate for these runs, can fool the verdict.";

export const CLASSIC_KEY =
  "This is mbe-eval's result. It removes only linear effects, so a useless metric can survive it.";

const twoPlaces = (value: number | null | undefined): string => formatNumber(value, 2);
const probability = (value: number | null): string => {
  if (value === null || value >= 0.001) return formatNumber(value);
  return value < 1e-99 ? "<1e-99" : value.toExponential(0);
};
const interval = (key: "adjusted" | "raw" | "partial"): Column => [
  "95% interval",
  (row) => formatInterval([row[`${key}_ci_low`], row[`${key}_ci_high`]], twoPlaces),
];

export function auditTitle({ target }: AuditResult): string {
  return `Which metrics predict ${target} beyond the controls?`;
}

export function auditSetting({ controls, cluster, ledger_rows }: AuditResult): string {
  const clustering = cluster ? ` Runs are clustered by ${cluster}.` : "";
  return `Controls: ${controls.join(", ") || "none"}. Rows in the ledger: ${ledger_rows}.${clustering}`;
}

export function auditGroups({ results }: AuditResult): { name: string; rows: AuditRow[] }[] {
  const names = [...new Set(results.map(({ group }) => group))];
  return names.map((name) => ({ name, rows: results.filter(({ group }) => group === name) }));
}

export function verdictTable({ cluster, results }: AuditResult, rows: readonly AuditRow[]): Table {
  const overAll: Column[] =
    results.length > rows.length ? [["q, all groups", (row) => probability(row.q_all)]] : [];
  return tableOf(rows, [
    ["verdict", ({ verdict }) => (verdict === "supported" ? badge(true, verdict) : verdict)],
    ["adjusted", (row) => twoPlaces(row.adjusted_r)],
    interval("adjusted"),
    ["q", (row) => probability(row.q)],
    ...overAll,
    ["detectable", (row) => twoPlaces(row.detectable_r)],
    [cluster ? "clusters" : "runs", (row) => row.n_independent],
  ]);
}

/** The classic result, and the further measures if they were asked for. */
export function detailTables(
  { bootstrap }: AuditResult,
  rows: readonly AuditRow[],
): { title: string; table: Table }[] {
  const classic = tableOf(rows, [
    ["raw", (row) => twoPlaces(row.raw_r)],
    ...(bootstrap > 0 ? [interval("raw")] : []),
    ["partial", (row) => twoPlaces(row.partial_r)],
    ...(bootstrap > 0 ? [interval("partial")] : []),
    ["p", (row) => probability(row.partial_p)],
    ["class", (row) => row.classification],
  ]);
  const tables = [{ title: "Classic result", table: classic }];
  const steps = (rows[0].ladder ?? []).map(
    ({ control }, at): Column => [
      control === null ? "no control" : `+ ${control}`,
      ({ ladder = [] }) =>
        `${twoPlaces(ladder[at].adjusted_r)}${ladder[at].verdict === "supported" ? " *" : ""}`,
    ],
  );
  if (steps.length > 0)
    tables.push({
      title: "As the controls are added (* is supported)",
      table: tableOf(rows, steps),
    });
  if (!("kendall_tau" in rows[0])) return tables;
  const transfer: Column[] =
    "transfer_error_drop" in rows[0]
      ? [["transfer", (row) => formatNumber(row.transfer_error_drop)]]
      : [];
  const measures = tableOf(rows, [
    ["Kendall τ-b", (row) => formatNumber(row.kendall_tau)],
    ["granulated", (row) => formatNumber(row.granulated_kendall)],
    ["conditional MI", (row) => formatNumber(row.conditional_mi)],
    ["error drop", (row) => formatNumber(row.cv_error_drop)],
    ...transfer,
  ]);
  const signErrors = (title: string, pick: (row: AuditRow) => AuditRow["sign_error"]): Column => [
    title,
    (row) => [pick(row)?.mean, pick(row)?.p90, pick(row)?.max].map(twoPlaces).join(", "),
  ];
  const signs = tableOf(rows, [
    signErrors("all", (row) => row.sign_error),
    ...Object.keys(rows[0].sign_error_by_control ?? {}).map((name) =>
      signErrors(name, (row) => row.sign_error_by_control?.[name]),
    ),
  ]);
  return [
    ...tables,
    { title: "Further measures", table: measures },
    { title: "Sign error (mean, 90th percentile, worst)", table: signs },
  ];
}

/** Such as `2 crashed, 1 with missing acc`. */
export function describeLosses(lost: readonly Loss[]): string {
  const describe = ({ rows, reason, detail }: Loss): string =>
    reason === "unfinished" ? `${rows} ${detail}` : `${rows} with ${reason} ${detail}`;
  return lost.map(describe).join(", ");
}

/** A sentence or two on one metric. */
export function findingOf({ summary, n, n_lost, lost }: AuditRow): string {
  return n_lost === 0
    ? summary
    : `${summary} Lost ${n_lost} of ${n + n_lost} rows: ${describeLosses(lost)}.`;
}

function tableOf(rows: readonly AuditRow[], columns: readonly Column[]): Table {
  return table(
    ["metric", ...columns.map(([title]) => title)],
    rows.map((row) => [row.metric, ...columns.map(([, cell]) => cell(row))]),
  );
}
