import { InputError } from "@evaltrap/outcomes";
import { isProbability } from "./checks.ts";
import { RATE_NAMES, RATES, type RateName, type Rates } from "./rates.ts";

/** The most that an error rate may be, and the least that accuracy may be. */
export type Limits = Partial<Record<RateName, number>>;

export interface Gate {
  rate: RateName;
  bound: "max" | "min";
  limit: number;
  value: number | null;
  /** A value equal to the limit passes. An undefined rate never does. */
  passed: boolean;
}

export function isWithin(value: number | null, bound: Gate["bound"], limit: number): boolean {
  return value !== null && (bound === "min" ? value >= limit : value <= limit);
}

/** One gate for each limit given. */
export function checkGates(rates: Rates, limits: Limits): Gate[] {
  return Object.entries(limits).flatMap(([key, limit]): Gate[] => {
    if (limit === undefined) return [];
    const rate = RATE_NAMES.find((name) => name === key);
    if (!rate || !isProbability(limit)) {
      const wayOut = `Give a number from 0 to 1 for any of ${RATE_NAMES.join(", ")}.`;
      throw new InputError("bad-option", `${key}: ${limit} is not a limit. ${wayOut}`);
    }
    const bound = RATES[rate].countsRight ? "min" : "max";
    const value = rates[rate];
    return [{ rate, bound, limit, value, passed: isWithin(value, bound, limit) }];
  });
}
