import { counted, InputError, quoted } from "@evaltrap/outcomes";
import type { RowIndex, TextColumn } from "@evaltrap/table";
import { findRows, type IdentifiedRows, listRows } from "./checks.ts";

/** A truth's ids, ready to be joined on. */
export interface IndexedIds {
  name: string;
  ids: TextColumn;
  index: RowIndex;
}

/** Each prediction's row in the truth. */
export function matchToTruth(file: string, rows: IdentifiedRows, truth: IndexedIds): Int32Array {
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
