import { closest, distance } from "fastest-levenshtein";

/** The first few items and a count of the rest: `a, b, c and 7 more`. */
export function listSome(items: readonly string[], total: number = items.length): string {
  const shown = items.slice(0, 5);
  const rest = total - shown.length;
  return shown.join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

/** ` Did you mean "x"?` for the nearest known name, or nothing when none is near. */
export function didYouMean(typed: string, known: readonly string[]): string {
  if (known.length === 0) return "";
  const wanted = typed.toLowerCase();
  const names = known.map((name) => name.toLowerCase());
  const nearest = closest(wanted, names);
  const mostEdits = Math.min(3, Math.ceil(wanted.length / 3), wanted.length - 1);
  const isTypo = distance(wanted, nearest) <= mostEdits;
  // Trackers prefix their columns, so "acc" may mean "metrics.acc".
  const index = isTypo ? names.indexOf(nearest) : names.findIndex((name) => name.endsWith(wanted));
  return index < 0 ? "" : ` Did you mean "${known[index]}"?`;
}

/** A user's text in quotes, cut short if it is long. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 59)}…` : text);
}

/** `1 row`, `2 rows`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** The words of a system error, without its code and path: `permission denied`. */
export function systemReason({ message }: Error): string {
  return /^\w+: ([^,]+)/.exec(message)?.[1] ?? message;
}

/** Words as a shell takes them, for a command or flag that a message suggests. */
export function commandLine(words: readonly string[]): string {
  const quote = (word: string): string =>
    globalThis.process?.platform === "win32"
      ? `"${word.replaceAll('"', '""')}"`
      : `'${word.replaceAll("'", "'\\''")}'`;
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : quote(word))).join(" ");
}
