import type { Variable } from "../variables.ts";
import type { Ledger } from "./read.ts";

/** Rows that a metric lost for one cause. A row counts once, under the first cause that fits. */
export interface Loss {
  rows: number;
  /** `missing` is an empty or NA cell; `unreadable` is text where a number belongs. An infinite value is `unfinished`, with the status `diverged`. */
  reason: "unfinished" | "missing" | "unreadable";
  /** The run's status if it is unfinished, or else the column. */
  detail: string;
}

export function lossesOf(ledger: Ledger, metric: Variable, rows: readonly number[]): Loss[] {
  const { target, controls, cluster, unfinished, gaps } = ledger;
  const needed = [target, ...controls, ...(cluster ? [cluster] : []), metric];
  const losses = new Map<string, Loss>();
  const count = (reason: Loss["reason"], detail: string): void => {
    const key = `${reason} ${detail}`;
    losses.set(key, { rows: (losses.get(key)?.rows ?? 0) + 1, reason, detail });
  };
  for (const row of rows) {
    const status = unfinished.get(row);
    const gap = needed.find(({ values }) => Number.isNaN(values[row]));
    const cause = gap && (gaps.get(gap.name)?.get(row) ?? "missing");
    if (status !== undefined || cause === "diverged") count("unfinished", status ?? "diverged");
    else if (gap) count(cause === "unreadable" ? cause : "missing", gap.name);
  }
  return [...losses].sort(([left], [right]) => (left < right ? -1 : 1)).map(([, loss]) => loss);
}
