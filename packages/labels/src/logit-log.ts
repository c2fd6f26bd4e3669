import { counted, InputError, listSome, quoted, type Warning } from "@evaltrap/outcomes";
import type { Table, TextColumn } from "@evaltrap/table";
import { contradictsProbabilities, logProbability } from "./probabilities.ts";

/** A table with one line for each example and epoch. */
export interface LogitLog {
  ids: TextColumn;
  epochs: Float64Array;
  /** One for each class. */
  logitsAt(line: number): number[];
  locate(line: number): string;
  warnings: Warning[];
}

export async function readLogitLog(
  log: Table,
  roles: { id: string; label: string; classes: readonly string[] },
): Promise<LogitLog> {
  const id = log.find(roles.id) ?? log.find("id") ?? roles.id;
  const { names, warnings } = logitColumns(log, { ...roles, id });
  const read = await log.read({ text: [id], number: ["epoch", ...names] });
  const [epochs, ...columns] = ["epoch", ...names].map((name) => read.number(name));
  for (const { name, unreadable } of columns) {
    if (unreadable.length === 0) continue;
    const [{ row, text }] = unreadable;
    const message = `${log.name}, ${read.locate(row)}, column ${quoted(name)}: ${quoted(text)} is not a number. Write one plain number a cell.`;
    throw new InputError("not-a-number", message);
  }
  const withoutEpoch = epochs.values.findIndex(Number.isNaN);
  if (withoutEpoch >= 0) {
    const message = `${log.name}, ${read.locate(withoutEpoch)}: the epoch is not a number. Give every line one.`;
    throw new InputError("not-a-number", message);
  }

  const written = (line: number): number[] => columns.map(({ values }) => values[line]);
  const lines = Int32Array.from(epochs.values.keys());
  const incomplete = lines.filter((line) => written(line).some(Number.isNaN));
  if (incomplete.length > 0) {
    const message = `${log.name}: left out ${counted(incomplete.length, "line")} with a missing or non-finite logit, from ${read.locate(incomplete[0])}.`;
    warnings.push({ code: "non-finite-logits", message });
  }
  const areProbabilities = !lines.some((line) => contradictsProbabilities(written(line)));
  if (areProbabilities) {
    const message = `${log.name} holds probabilities, so their logarithms stand in for logits.`;
    warnings.push({ code: "probabilities-as-logits", message });
  }
  return {
    ids: read.text(id),
    epochs: epochs.values,
    locate: read.locate,
    warnings: [...read.warnings, ...warnings],
    logitsAt(line) {
      const values = written(line);
      if (values.length === 1) values.unshift(areProbabilities ? 1 - values[0] : 0);
      return areProbabilities ? values.map(logProbability) : values;
    },
  };
}

/** `logit_CLASS` for each class if the log has them all, and otherwise its columns as they stand. */
function logitColumns(
  log: Table,
  { id, label, classes }: { id: string; label: string; classes: readonly string[] },
): { names: string[]; warnings: Warning[] } {
  for (const prefix of ["logit_", "probability_", ""]) {
    const names = [...new Set(classes.flatMap((name) => log.find(prefix + name) ?? []))];
    if (names.length === classes.length) return { names, warnings: [] };
  }
  const roles = [id, label, "label", "epoch"].map((name) => log.find(name));
  const others = log.header.filter((name) => !roles.includes(name));
  const prefixed = others.filter((name) => /^logit/i.test(name));
  const names = prefixed.length > 0 ? prefixed : others;
  // A single logit is the second class's. One that is named for the first class is an incomplete pair.
  const isOneLogit =
    names.length === 1 && classes.length === 2 && names[0] !== log.find(`logit_${classes[0]}`);
  if (names.length !== classes.length && !isOneLogit) {
    const wanted = listSome(classes.map((name) => quoted(`logit_${name}`)));
    const message = `${log.name} has ${counted(names.length, "column")} of logits for ${classes.length} classes. Give it the columns ${quoted(id)}, "epoch", ${wanted}.`;
    throw new InputError("bad-logit-columns", message);
  }
  const pairs = names.map(
    (name, index) => `${quoted(name)} for ${quoted(classes[isOneLogit ? 1 : index])}`,
  );
  const message = `${log.name}: taking ${listSome(pairs)}. If the classes stand in another order, name the columns logit_CLASS.`;
  const areClassesIndices = classes.every((name, index) => name === String(index));
  return { names, warnings: areClassesIndices ? [] : [{ code: "logit-order-assumed", message }] };
}
