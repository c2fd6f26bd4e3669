import { counted, InputError, quoted, type Warning } from "@evaltrap/outcomes";
import {
  findRows,
  IdentifiedRows,
  isProbability,
  isVerdict,
  listRows,
  OptionNeeded,
} from "./checks.ts";
import { ID, type TableInput, toTable, VERDICT_WORDS } from "./input.ts";
import type { Truth } from "./truth.ts";

export interface PredictionOptions {
  /** Read predictions as probabilities of stability, and call stable those that reach this. */
  threshold?: number;
  /** The column to read in place of `prediction`. */
  predictionColumn?: string;
}

/** Predictions in the order of the truth's rows. */
export interface Predictions {
  /** 1 where the model says stable, else 0. */
  stable: Uint8Array;
  /** Present when some prediction lies strictly between 0 and 1. */
  probability?: Float64Array;
  threshold?: number;
  warnings: Warning[];
}

/** Reads predictions and matches them to the truth by id. Every id must stand exactly once. */
export async function readPredictions(
  input: TableInput,
  truth: Truth,
  { threshold, predictionColumn = "prediction" }: PredictionOptions = {},
): Promise<Predictions> {
  if (threshold !== undefined && (typeof threshold !== "number" || !isProbability(threshold))) {
    throw new InputError("bad-option", `The threshold is ${threshold}. Give a number from 0 to 1.`);
  }
  const table = await toTable(input, "the predictions");
  const columns = await table.read({
    text: [ID],
    number: [predictionColumn],
    words: { [predictionColumn]: VERDICT_WORDS },
  });
  const rows = new IdentifiedRows(table.name, columns);
  const targets = matchToTruth(table.name, rows, truth);
  const column = columns.number(predictionColumn);
  const wayOut =
    threshold === undefined
      ? "Give 1 (stable) or 0 (unstable), or probabilities and a threshold."
      : "Give a probability from 0 to 1. For a logit z, that is 1 / (1 + exp(-z)).";
  rows.requireNumbers(column, wayOut, isProbability);

  const { values } = column;
  const fractional = findRows(values.length, (row) => !isVerdict(values[row]));
  if (fractional.count > 0 && threshold === undefined) {
    const found = listRows(fractional, (row) => `${values[row]} for ${rows.describe(row)}`);
    const problem = `${table.name} has probabilities in column "${column.name}": ${found}.`;
    const advice = "Give the threshold from which they mean stable.";
    throw new OptionNeeded("needs-threshold", `${problem} ${advice}`, "threshold");
  }
  const stable = new Uint8Array(values.length);
  const probability = fractional.count > 0 ? new Float64Array(values.length) : undefined;
  const cut = threshold ?? 1;
  for (let row = 0; row < values.length; row++) {
    stable[targets[row]] = Number(values[row] >= cut);
    if (probability) probability[targets[row]] = values[row];
  }
  return { stable, probability, threshold, warnings: columns.warnings };
}

/** Each prediction's row in the truth. */
function matchToTruth(file: string, rows: IdentifiedRows, truth: Truth): Int32Array {
  const targets = truth.index.find(rows.ids);
  const isSeen = new Uint8Array(truth.ids.length);
  rows.refuseRepeats(
    findRows(targets.length, (row) => {
      if (targets[row] < 0) return false;
      const isRepeat = isSeen[targets[row]] === 1;
      isSeen[targets[row]] = 1;
      return isRepeat;
    }),
  );
  if (targets.length === isSeen.length && !isSeen.includes(0)) return targets;

  // One renamed id is both unknown and missing, so the two lists are best read together.
  const unknown = findRows(targets.length, (row) => targets[row] < 0);
  const missing = findRows(isSeen.length, (row) => isSeen[row] === 0);
  const problems = [
    unknown.count > 0 &&
      `has ${counted(unknown.count, "id")} that ${truth.name} lacks: ${listRows(unknown, rows.describe)}`,
    missing.count > 0 &&
      `has no prediction for ${counted(missing.count, "id")} of ${truth.name}: ${listRows(missing, (row) => quoted(truth.ids.at(row)))}`,
  ];
  const wayOut =
    unknown.count === targets.length
      ? "No id matches: check that both files are of the same split and spell their ids alike."
      : "Give one row for each id of the truth; ids are text, so 007 is not 7.";
  const message = `${file} ${problems.filter(Boolean).join(". It ")}. ${wayOut}`;
  throw new InputError(unknown.count > 0 ? "unknown-id" : "missing-id", message);
}
