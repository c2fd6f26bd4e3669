import { join } from "node:path";
import { trainingSummary } from "@evaltrap/documents";
import type { RunRecord } from "@evaltrap/experiments";
import { formatPercent } from "@evaltrap/outcomes";
import { lines, preformatted, table } from "@evaltrap/report";
import { terminalText } from "@evaltrap/terminal";

export function trainingText(record: RunRecord, out: string, resumedAfter: number | null): string {
  const { parameter_hash: hash } = record;
  return terminalText([
    trainingSummary(record, resumedAfter),
    lines([
      hash && `Hash:   ${hash}`,
      hash && `Model:  ${join(out, "model.onnx")}`,
      `Report: ${join(out, "report.html")}`,
    ]),
  ]);
}

export function predictionText(result: {
  out: string;
  rows: number;
  score_command: string | null;
  classes: { class: string; rows: number }[];
}): string {
  return terminalText([
    table(
      ["prediction", "rows", "share"],
      result.classes.map((each) => [each.class, each.rows, formatPercent(each.rows / result.rows)]),
    ),
    lines([`Predictions: ${result.out}`]),
    result.score_command !== null && [
      lines(["The table has the label. To score the model:"]),
      preformatted(result.score_command),
    ],
  ]);
}
