import { classNameOf } from "@evaltrap/features";
import { InputError, listSome, quoted } from "@evaltrap/outcomes";
import type { Table } from "@evaltrap/table";

/** The start of a name such as `logit_cat`, `prob spam`, `class_10` or `p3`. */
const PREFIX = /^(logits?|probabilit(y|ies)|proba?s?|class|score|pred|[pz](?![a-z]))[\s_.-]?/i;
const UNNAMED = /^(logits?|probability|proba?|[pz])$/i;

/** A model's outputs in a table. */
export interface ClassColumns {
  /** The labels' classes, and then any others that the model has. */
  classes: string[];
  /** Each class's column. Of two classes, one may have none: it is then the other's complement. */
  columns: (string | undefined)[];
}

/** Matches columns to classes by name alone. `taken` lists the columns that have other roles. */
export function classColumns(
  table: Table,
  classes: readonly string[],
  taken: readonly string[],
  example: "logit" | "probability",
): ClassColumns {
  const free = table.header.filter((column) => !taken.map(table.find).includes(column));
  const prefixes = [...new Set(free.map((column) => PREFIX.exec(column)?.[0] ?? "")), ""];
  const groups = prefixes.map((prefix) => {
    const members = free.filter((column) => column.startsWith(prefix) && column !== prefix);
    const byClass = new Map(
      members.map((column) => [spelt(column.slice(prefix.length), classes), column]),
    );
    // Without a prefix, another column is not known to be a class's.
    for (const name of byClass.keys())
      if (prefix === "" && !classes.includes(name)) byClass.delete(name);
    return byClass;
  });
  const whole = groups.find((group) => classes.every((name) => group.has(name)));
  if (whole) {
    const all = [...new Set([...classes, ...whole.keys()])];
    return { classes: all, columns: all.map((name) => whole.get(name)) };
  }
  if (classes.length === 2) {
    const single = groups.find(
      (group) => group.size === 1 && classes.some((name) => group.has(name)),
    );
    if (single) return { classes: [...classes], columns: classes.map((name) => single.get(name)) };
    // By every library's convention, a lone output is that of 1, or of true.
    const unnamed = free.filter((column) => UNNAMED.test(column));
    if (unnamed.length === 1 && ["0,1", "-1,1", "false,true"].includes(classes.join())) {
      return { classes: [...classes], columns: [undefined, unnamed[0]] };
    }
  }
  const wanted = listSome(classes.map((name) => quoted(`${example}_${name}`)));
  const message = `${table.name} does not say which column is for which class: it has ${listSome(free.map(quoted)) || "none"}. Name them ${wanted}.`;
  throw new InputError("bad-logit-columns", message);
}

function spelt(text: string, classes: readonly string[]): string {
  const name = classNameOf(text.trim());
  const key = (each: string): string => each.toLowerCase().replace(/[\s-]/g, "_");
  const alike = classes.filter((each) => key(each) === key(name));
  return alike.length === 1 ? alike[0] : name;
}
