import { InputError } from "@evaltrap/outcomes";
import { isWithin } from "../gates.ts";
import { FIGURES, parseFigure } from "./figures/names.ts";
import { lookUp } from "./figures/summary.ts";
import type { ClassifierScore } from "./score.ts";

export interface FigureLimit {
  /** A figure's name, or `slices` for the number of slices found. */
  figure: string;
  bound: "min" | "max";
  limit: number;
}

export interface FigureGate extends FigureLimit {
  value: number | null;
  /** Why the value is null. */
  reason: string | null;
  /** A value equal to the limit passes. An undefined figure never does. */
  passed: boolean;
}

export const SLICES = "slices";

/** Refuses a limit that names no figure, or that would let any model pass. */
export function checkLimit({ figure, bound, limit }: FigureLimit): void {
  const name = figure === SLICES ? SLICES : parseFigure(figure).name;
  const isLoss = name === SLICES || FIGURES[name].isLoss === true;
  if (isLoss !== (bound === "max")) {
    const message = `For ${figure}, ${isLoss ? "lower" : "higher"} is better, so its limit is a ${isLoss ? "maximum" : "minimum"}.`;
    throw new InputError("bad-option", message);
  }
  const most = name === SLICES || name === "log_loss" ? Infinity : name === "brier_score" ? 2 : 1;
  if (limit >= 0 && limit <= most) return;
  const range = most === Infinity ? "of at least 0" : `from 0 to ${most}`;
  throw new InputError("bad-option", `${limit} is no limit for ${figure}. Give a number ${range}.`);
}

export function applyLimit(score: ClassifierScore, limit: FigureLimit): FigureGate {
  const { value, reason } =
    limit.figure === SLICES
      ? { value: score.slices?.length ?? null, reason: score.slice_search.reason }
      : lookUp(score, limit.figure);
  return { ...limit, value, reason, passed: isWithin(value, limit.bound, limit.limit) };
}
