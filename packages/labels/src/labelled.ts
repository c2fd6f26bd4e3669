import type { Dynamics } from "@evaltrap/diagnostics/internal";
import { ROW_NUMBERS } from "@evaltrap/features";
import { InputError } from "@evaltrap/outcomes";
import type { LabelVerdicts } from "./verdicts.ts";

const FEWEST_ROWS = 20;

/** The labels to judge. */
export interface Labelled {
  /** The names of the classes, in the order of the logits or probabilities. */
  classes: readonly string[];
  /** Each row's class, as an index into `classes`. */
  labels: ArrayLike<number>;
}

/** Checks the labels, and returns the part of a result that describes the rows. */
export function describeRows({
  classes,
  labels,
}: Labelled): Omit<LabelVerdicts, keyof Dynamics | "score" | "rival" | "warnings"> {
  if (!Array.isArray(classes) || classes.length < 2) {
    throw new InputError("bad-value", "classes must list the names of two or more classes.");
  }
  const given = labels instanceof Int32Array ? labels : Array.from(labels ?? []);
  const stray = given.findIndex(
    (label) => !Number.isInteger(label) || label < 0 || label >= classes.length,
  );
  if (stray >= 0) {
    const message = `labels[${stray}] is ${JSON.stringify(given[stray])}. Give each label as an index into classes, from 0 to ${classes.length - 1}.`;
    throw new InputError("label-out-of-range", message);
  }
  if (given.length < FEWEST_ROWS) {
    const message = `${given.length} labelled rows are too few to judge each other. It takes ${FEWEST_ROWS}.`;
    throw new InputError("too-few-rows", message);
  }
  return {
    method: "held-out",
    backend: null,
    ids: ROW_NUMBERS,
    rowCount: given.length,
    classes,
    rows: new Int32Array(given.length).map((_, row) => row),
    labels: Int32Array.from(given),
  };
}
