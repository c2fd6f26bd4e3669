// Which class a prediction or a column means. It goes by name alone, never by position.

import { classNameOf } from "@evaltrap/features";
import { InputError, listSome, quoted } from "@evaltrap/outcomes";
import type { Table } from "@evaltrap/table";
import { OptionNeeded, requireColumn } from "../../checks.ts";

export interface ProbabilityOptions {
  /** The column of each class's probability, by class. With two classes, one is enough. */
  probabilities?: Readonly<Record<string, string>>;
  /** What stands before the class in the names of those columns. By default `probability_`, `proba_` or `prob_`. */
  probabilityPrefix?: string;
  /** The columns hold logits. Their prefix is then `logit_` by default. */
  logits?: boolean;
}

const PREFIXES = ["probability_", "proba_", "prob_"];
const SYNONYMS = new Map([
  ["true", "1"],
  ["false", "0"],
  ["1", "true"],
  ["0", "false"],
]);

/** The truth's spelling of a class, if only case, or `true` for `1`, sets the two apart. */
export function spellAsTruth(text: string, truthClasses: readonly string[]): string {
  const name = classNameOf(text);
  if (truthClasses.includes(name)) return name;
  const alike = truthClasses.filter((each) => each.toLowerCase() === name.toLowerCase());
  if (alike.length === 1) return alike[0];
  const synonym = SYNONYMS.get(name);
  return synonym && truthClasses.length <= 2 && truthClasses.includes(synonym) ? synonym : name;
}

/** In numeric order if all are numbers, and otherwise by character code, as scikit-learn's. */
export function sortClasses(names: Iterable<string>): string[] {
  const sorted = [...new Set(names)].sort();
  const isNumeric = sorted.every((name) => Number.isFinite(Number(name)));
  return isNumeric ? sorted.sort((a, b) => Number(a) - Number(b)) : sorted;
}

/** The column of each class that has one, by the class's name. */
export function probabilityColumns(
  table: Table,
  truthClasses: readonly string[],
  options: ProbabilityOptions,
): Map<string, string> {
  const columns = new Map<string, string>();
  for (const [text, column] of namedColumns(table, truthClasses, options)) {
    const name = spellAsTruth(text, truthClasses);
    if (columns.has(name)) {
      const message = `${table.name}: ${quoted(`${columns.get(name)}`)} and ${quoted(column)} are both for the class ${quoted(name)}.`;
      throw new OptionNeeded("ambiguous-column", message, "probabilities");
    }
    columns.set(name, column);
  }
  return columns;
}

function namedColumns(
  table: Table,
  truthClasses: readonly string[],
  { probabilities, probabilityPrefix, logits }: ProbabilityOptions,
): [className: string, column: string][] {
  if (probabilities) {
    const columns = Object.values(probabilities);
    for (const column of columns) requireColumn(table, column, "probabilities");
    if (new Set(columns.map(table.find)).size === columns.length)
      return Object.entries(probabilities);
    throw new InputError("bad-option", "Two classes are given the same column. Give each its own.");
  }
  const startingWith = (prefix: string): [string, string][] =>
    table.header.flatMap((column): [string, string][] => {
      // As elsewhere in a header, case does not matter, and a space or a dash is an underscore.
      const key = (text: string): string => text.toLowerCase().replace(/[\s-]/g, "_");
      const isMatch = key(column).startsWith(key(prefix)) && column.length > prefix.length;
      return isMatch ? [[column.slice(prefix.length).trim(), column]] : [];
    });
  if (probabilityPrefix) {
    const found = startingWith(probabilityPrefix);
    if (found.length > 0) return found;
    const message = `No column of ${table.name} starts with ${quoted(probabilityPrefix)}. Its columns are ${listSome(table.header.map(quoted))}.`;
    throw new InputError("missing-column", message);
  }
  const prefixed = (logits ? ["logit_", "logits_"] : PREFIXES).map(startingWith);
  // pandas writes DataFrame(probabilities, columns=model.classes_) with the bare names.
  const bare = startingWith("").filter(([name]) =>
    truthClasses.includes(spellAsTruth(name, truthClasses)),
  );
  const isComplete = bare.length === truthClasses.length && bare.length > 1;
  return prefixed.find((found) => found.length > 0) ?? (isComplete ? bare : []);
}
