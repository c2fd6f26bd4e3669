import type { Overrides, Spec } from "./spec.ts";
import { refuse, refuseValue } from "./spec-errors.ts";

/** What each number that can be overridden must be, whether in a spec or in an override. */
export const SETTINGS: Record<
  "k" | "boundary_eps" | "high_confidence",
  { min: number; max: number; wanted: string }
> = {
  k: { min: -Infinity, max: Infinity, wanted: "a number" },
  boundary_eps: { min: 0, max: Infinity, wanted: "a number of at least 0" },
  high_confidence: { min: 0, max: 1, wanted: "a number from 0 to 1" },
};

export function applyOverrides(spec: Spec, overrides: Overrides): Spec {
  const { k, boundaryEps = spec.boundary_eps, highConfidence = spec.high_confidence } = overrides;
  if (k !== undefined && !Object.hasOwn(spec.constants, "k")) {
    refuse("k was given, but this spec has no constant k. Change its constants in the spec.");
  }
  return {
    ...spec,
    boundary_eps: checked("boundary_eps", boundaryEps),
    high_confidence: checked("high_confidence", highConfidence),
    constants: k === undefined ? spec.constants : { ...spec.constants, k: checked("k", k) },
  };
}

function checked(name: keyof typeof SETTINGS, value: number): number {
  const { min, max, wanted } = SETTINGS[name];
  const isValid = Number.isFinite(value) && value >= min && value <= max;
  return isValid ? value : refuseValue(name, wanted, value);
}
