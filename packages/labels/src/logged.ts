import { trackDynamics } from "@evaltrap/diagnostics/internal";
import { isNamedLikeId, type RowIds, readLabels } from "@evaltrap/features";
import { orderOf } from "@evaltrap/numerics";
import { counted, InputError, listSome, quoted, type Warning } from "@evaltrap/outcomes";
import type { Table } from "@evaltrap/table";
import { readLogitLog } from "./logit-log.ts";
import { matchIds } from "./match-ids.ts";
import { type LabelVerdicts, likeliestOtherClasses, scoreOfMargin } from "./verdicts.ts";

/**
 * Judges labels by the logits that another program logged: one row for each example and epoch.
 * `table` needs only the id and the label.
 */
export async function judgeLoggedLabels(
  table: Table,
  log: Table,
  { label, id = table.header.find(isNamedLikeId) }: { label: string; id?: string },
): Promise<LabelVerdicts> {
  if (id === undefined) {
    const message = `Logged logits are matched to ${table.name} by id. Say which column holds it.`;
    throw new InputError("no-id-column", message);
  }
  const read = await table.read({ text: [id], category: [label] });
  const {
    classes: labelled,
    labels: labelOfRow,
    rows,
    warnings,
  } = readLabels(table, read, read.category(label));
  const ids = read.text(id);
  const logged = await readLogitLog(log, { id, label, classes: labelled });
  const { classes } = logged;
  const rowOfLine = matchIds(
    { file: table.name, ids, locate: read.locate },
    { file: log.name, ...logged },
  );

  const labels = rows.map((row) => labelOfRow[row]);
  const entryOfRow = new Int32Array(read.rowCount).fill(-1);
  for (const [entry, row] of rows.entries()) entryOfRow[row] = entry;
  const tracker = trackDynamics(rows.length);
  const totals = new Float32Array(rows.length * classes.length);
  let step = 0;
  for (const line of orderOf(logged.epochs)) {
    const [entry, logits] = [entryOfRow[rowOfLine[line]], logged.logitsAt(line)];
    if (entry < 0 || !logits.every(Number.isFinite)) continue;
    tracker.observe({ step: ++step, ids: [entry], labels: [labels[entry]], logits });
    for (const [index, logit] of logits.entries()) totals[entry * classes.length + index] += logit;
  }
  if (step === 0) {
    throw new InputError("no-rows", `${log.name} has no finite logits for any labelled row.`);
  }
  const dynamics = tracker.read();
  const unseen = rows.filter((_, entry) => Number.isNaN(dynamics.aum[entry]));
  return {
    method: "logged-logits",
    backend: null,
    ids,
    rowCount: read.rowCount,
    classes,
    rows,
    labels,
    ...dynamics,
    score: dynamics.aum.map(scoreOfMargin),
    rival: likeliestOtherClasses(totals, labels),
    warnings: [
      ...read.warnings,
      ...warnings,
      ...logged.warnings,
      ...neverLogged(log.name, ids, unseen),
    ],
  };
}

export function neverLogged(logFile: string, ids: RowIds, rows: Int32Array): Warning[] {
  if (rows.length === 0) return [];
  const some = Array.from(rows.subarray(0, 5), (row) => quoted(ids.at(row)));
  const message = `${logFile} has no logits for ${counted(rows.length, "row")}, left unjudged: ${listSome(some, rows.length)}.`;
  return [{ code: "rows-not-logged", message }];
}
