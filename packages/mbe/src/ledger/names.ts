import { didYouMean, InputError, listSome } from "@evaltrap/outcomes";
import type { Table } from "@evaltrap/table";

export interface ChosenColumn {
  name: string;
  /** Matched by a pattern rather than named. */
  isMatched: boolean;
}

/** The file's spelling of a name. An unknown name is kept, so that the table reader reports it. */
export function spellingOf(table: Table, name: string): string {
  return table.find(name) ?? name;
}

/** The columns that match the names and patterns, each once. Patterns skip those in `taken`. */
export function chooseColumns(
  table: Table,
  requests: readonly string[],
  taken: readonly string[],
): ChosenColumn[] {
  const chosen = new Map<string, boolean>();
  for (const request of requests) {
    if (!request.includes("*") || table.find(request) !== undefined) {
      chosen.set(spellingOf(table, request), false);
      continue;
    }
    const matches = table.header.filter((name) => fits(name, request) && !taken.includes(name));
    if (matches.length === 0) {
      const hint = didYouMean(request.replaceAll("*", ""), table.header);
      throw new InputError(
        "missing-column",
        `${table.name} has no unused column that matches "${request}".${hint} Its columns are ${listSome(table.header)}.`,
      );
    }
    for (const name of matches) chosen.set(name, chosen.get(name) ?? true);
  }
  return [...chosen].map(([name, isMatched]) => ({ name, isMatched }));
}

/** `*` stands for any text; case is ignored. */
function fits(name: string, pattern: string): boolean {
  const text = name.toLowerCase();
  const [first, ...parts] = pattern.toLowerCase().split("*");
  const last = parts.pop() ?? "";
  let from = first.length;
  for (const part of parts) {
    const at = text.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return text.startsWith(first) && text.slice(from).endsWith(last);
}
