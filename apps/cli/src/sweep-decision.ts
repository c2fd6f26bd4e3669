import { dirname, join } from "node:path";
import { writeWhole } from "@evaltrap/files";
import { type Decision, decide } from "@evaltrap/mbe";
import { InputError, type Warning } from "@evaltrap/outcomes";
import type { SweepResult } from "@evaltrap/sweep";
import { openTable } from "@evaltrap/table/node";

export interface SweepDecision {
  /** Null until every run has ended, and where there is nothing to choose between. */
  decision: Omit<Decision, "warnings"> | null;
  report: string | null;
}

/** Decides on a sweep's ledger, and writes the report beside it. A failure here must not fail the sweep. */
export async function decideOnSweep(
  { ledger, shape, statuses }: Omit<SweepResult, "warnings">,
  warnings: Warning[],
): Promise<SweepDecision> {
  const outcome: SweepDecision = { decision: null, report: null };
  if (statuses.pending > 0 || shape.settings.length === 0) return outcome;
  try {
    const whole = await decide(await openTable(ledger), {
      target: shape.target,
      settings: shape.settings.map(({ name }) => name),
    });
    const { warnings: _, ...decision } = whole;
    outcome.decision = decision;
    // This name is an entry of the sweep's folder, so the sweep has refused someone else's file.
    const path = join(dirname(ledger), "decision.html");
    await writeWhole(path, (await import("./pictures.ts")).decisionPage(whole));
    outcome.report = path;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error.code !== "too-few-rows") warnings.push({ code: error.code, message: error.message });
  }
  return outcome;
}
