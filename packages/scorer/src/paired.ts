// What every comparison of models shares.

import { holmAdjust, type Interval, mcnemarExactP, tangoInterval } from "@evaltrap/numerics";
import { InputError } from "@evaltrap/outcomes";

export const SIGNIFICANCE = 0.05;
const MAX_MODELS = 100;

export function checkModelCount(count: number): void {
  if (count >= 2 && count <= MAX_MODELS) return;
  const message = `Give from 2 to ${MAX_MODELS} models to compare, not ${count}.`;
  throw new InputError("bad-option", message);
}

/** Every pair, with the earlier item first. */
export function pairsOf<Item>(items: readonly Item[]): { first: Item; second: Item }[] {
  return items.flatMap((first, at) => items.slice(at + 1).map((second) => ({ first, second })));
}

/** Two shares of the same `rows`, from the rows that count for just one: Tango and McNemar. */
export function pairedShares(
  only_first: number,
  only_second: number,
  rows: number,
): { difference: number; interval: Interval; only_first: number; only_second: number; p: number } {
  return {
    difference: (only_first - only_second) / rows,
    interval: tangoInterval(only_first, only_second, rows),
    only_first,
    only_second,
    p: mcnemarExactP(only_first, only_second),
  };
}

/** Corrects the tests of one figure for the number of pairs, by Holm's method. */
export function withHolm<Test extends { p: number }>(
  tests: readonly (Test | null)[],
): ((Test & { p_holm: number; separated: boolean }) | null)[] {
  const made = tests.filter((test) => test !== null);
  const adjusted = holmAdjust(made.map(({ p }) => p));
  let next = 0;
  return tests.map((test) => {
    if (test === null) return null;
    const p_holm = adjusted[next++];
    return { ...test, p_holm, separated: p_holm < SIGNIFICANCE };
  });
}
