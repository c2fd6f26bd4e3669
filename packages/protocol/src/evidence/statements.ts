import { formatInterval, formatNumber, formatPercent } from "@evaltrap/outcomes";
import type { Rows } from "./rows.ts";
import type { Summary } from "./summary.ts";

/** The results in words, the same in the terminal and on every page. */
export interface Statements {
  gates: GateLine[];
  /** What D lets us say about the metrics. */
  claims: string;
  supplement: string;
  /** D's table, with a row for each metric. */
  correlations: { header: string[]; rows: string[][] };
}

interface GateLine {
  part: "A" | "B" | "C" | "D";
  title: string;
  passed: boolean;
  result: string;
}

export function statementsOf(rows: Rows, summary: Summary): Statements {
  return {
    gates: [...gateLines(summary), auditLine(summary)],
    ...auditStatements(summary),
    correlations: correlationTable(rows),
  };
}

function correlationTable({ mbe_results }: Rows): Statements["correlations"] {
  return {
    header: ["Metric", "Runs", "Raw", "95% interval", "Partial", "95% interval", "Description"],
    rows: mbe_results.map((row) => [
      row.metric,
      String(row.n),
      formatNumber(row.raw_r),
      formatInterval([row.raw_ci_low, row.raw_ci_high]),
      formatNumber(row.partial_r),
      formatInterval([row.partial_ci_low, row.partial_ci_high]),
      row.classification,
    ]),
  };
}

/** Parts A to C, which every edition of the protocol has. */
export function gateLines(
  summary: Pick<Summary, "non_interference" | "known_failures" | "label_ranking">,
): GateLine[] {
  const { non_interference: a, known_failures: b, label_ranking: c } = summary;
  return [
    {
      part: "A",
      title: "Non-interference",
      passed: a.passed,
      result: `${a.matching_hashes} of ${a.pairs} parameter hashes equal`,
    },
    {
      part: "B",
      title: "Known failures",
      passed: b.passed,
      result: `${b.detected} of ${b.injected} found, ${b.false_alarms} of ${b.controls} false alarms`,
    },
    {
      part: "C",
      title: "Flipped labels",
      passed: c.passed,
      result: `AUROC ${formatNumber(c.mean_auroc, 5)}, precision ${formatNumber(c.mean_precision)}`,
    },
  ];
}

function auditLine({ metric_audit: d }: Summary): GateLine {
  const control = `${formatNumber(d.control.partial_r)} ${formatInterval(d.control.interval)}`;
  return {
    part: "D",
    title: "Metric audit",
    passed: d.passed,
    result: `negative control ${control}${d.passed ? "" : "; claims withheld"}`,
  };
}

function auditStatements(summary: Summary): Pick<Statements, "claims" | "supplement"> {
  const { control, claims } = summary.metric_audit;
  const { random_controls, share_missing_bound } = summary.supplementary;
  const rule = `a partial correlation below ${control.bound} in size, with an interval that includes zero`;
  return {
    claims:
      claims === null
        ? `The negative control failed: it needs ${rule}. Every claim about a metric is withheld, and the table only describes these runs.`
        : `The negative control passed: it has ${rule}. A claim needs an interval that excludes zero, which on these runs holds for ${claims.join(", ") || "no candidate"}.`,
    supplement: `Supplementary, not part of the frozen result: ${formatPercent(share_missing_bound)} of ${random_controls} further random controls miss the ${control.bound} bound on the same runs.`,
  };
}
