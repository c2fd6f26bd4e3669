import { commandLine, counted } from "@evaltrap/outcomes";
import { lines } from "@evaltrap/report";
import type { SweepResult } from "@evaltrap/sweep";
import { terminalText } from "@evaltrap/terminal";

type Result = Omit<SweepResult, "warnings">;

export function sweepText(result: Result): string {
  const { runs, reused, statuses, failures, paired_mismatches, ledger } = result;
  const counts = Object.entries(statuses)
    .filter(([, count]) => count > 0)
    .map(([status, count]) => `${count} ${status.replace("-", " ")}`);
  const earlier = reused > 0 ? ` ${reused} of them had been trained before.` : "";
  const outcome = [
    `${counted(runs, "run")}: ${counts.join(", ")}.${earlier}`,
    ...failures.map(({ run_id, reason }) => `  ${run_id}: ${reason?.replace(/\s*\n\s*/g, " ")}`),
    paired_mismatches > 0 &&
      `Runs that their paired plain run does not match: ${paired_mismatches}.`,
    `Ledger: ${ledger}`,
  ];
  return terminalText([lines(outcome), lines(nextStep(result))]);
}

function nextStep(result: Result): string[] {
  if (result.statuses.pending > 0) return ["Stopped. The same command goes on from here."];
  const command = auditCommand(result);
  if (command === null)
    return ["There is too little here to audit. Add settings and seeds to the grid."];
  return ["Do the instruments know more than the settings? Ask:", `  ${command}`];
}

/** As a shell takes it. */
export function auditCommand({ ledger, audit }: Result): string | null {
  if (audit === null) return null;
  const { target, controls, cluster, metrics } = audit;
  const flags = Object.entries({ target: [target], controls, cluster, metrics })
    .filter(([, columns]) => columns.length > 0)
    .flatMap(([flag, columns]) => [`--${flag}`, columns.join()]);
  const path = ledger.startsWith("-") ? `./${ledger}` : ledger;
  return commandLine(["evaltrap", "audit", path, ...flags]);
}
