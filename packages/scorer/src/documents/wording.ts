import { formatInterval, formatPercent } from "@evaltrap/outcomes";
import { aside, type Blocks, type Inline, lines } from "@evaltrap/report";
import type { Gate } from "../gates.ts";
import { RATES, type RateName, type Rates } from "../rates.ts";
import type { ScoreSettings } from "../score.ts";

export function percentInterval(interval: readonly [number, number] | null): string {
  return formatInterval(interval, formatPercent);
}

export function countsOf(rates: Rates, rate: RateName): string {
  return `${rates.counts[rate].numerator}/${rates.counts[rate].denominator}`;
}

/**
 * `60.0% (3/5)`, padded so that the percent signs of a column line up. Accuracy is among all rows,
 * whose number stands nearby, so it goes without its counts.
 */
export function rateCell(rates: Rates, rate: RateName): Inline {
  const percent = formatPercent(rates[rate]);
  return rate === "accuracy" ? percent : [percent.padStart(6), aside(`(${countsOf(rates, rate)})`)];
}

export function shortTitle(rate: RateName): string {
  return RATES[rate].title.replace(" rate", "");
}

/** Such as `k 1, boundary_eps 0.05`. */
export function listSettings(settings: object): string {
  return Object.entries(settings)
    .map((setting) => setting.join(" "))
    .join(", ");
}

/** `spec` is the path of the file that was read, if one was. */
export function describeSpec(spec: string | null): string {
  return `Spec: ${spec ?? "the default"}.`;
}

export function settingsLines(settings: ScoreSettings, spec: string | null): Blocks {
  const { threshold, labels, ...numbers } = settings;
  const listed = listSettings(threshold === null ? numbers : { ...numbers, threshold });
  const source = labels === "file" ? "the file's labels" : "the manifold's verdict";
  return lines([describeSpec(spec), `Settings: ${listed}; truth is ${source}.`]);
}

export function pValue(p: number): string {
  return p < 0.0001 ? "<0.0001" : p.toFixed(4).padStart(7);
}

/** Such as `FAILED: accuracy is 71%; it must be at least 80%.` */
export function gateSentence(
  { passed, bound }: Pick<Gate, "passed" | "bound">,
  subject: string,
  found: string,
  limit: string,
): string {
  const allowed = `${bound === "max" ? "at most" : "at least"} ${limit}`;
  return `${passed ? "Passed" : "FAILED"}: ${subject} is ${found}; it must be ${allowed}.`;
}
