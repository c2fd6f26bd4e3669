import { PROTOCOL } from "../definition.ts";
import { isDetected } from "../evidence/gates.ts";
import type { FailureCase } from "../evidence/rows.ts";

export type Condition = (typeof PROTOCOL.known_failures.cases)[number]["condition"];

/** Part B's rows: every condition in every trial, with the codes that `codesOf` finds for it. */
export async function failureCases(
  codesOf: (trial: number, condition: Condition) => Promise<string[]>,
): Promise<FailureCase[]> {
  const { trials, cases } = PROTOCOL.known_failures;
  const rows: FailureCase[] = [];
  for (let trial = 0; trial < trials; trial++) {
    for (const { diagnostic, condition, raises } of cases) {
      const codes = await codesOf(trial, condition);
      rows.push({
        trial,
        diagnostic,
        condition,
        expected_warning: raises !== null,
        detected_warning: isDetected(raises, codes),
        warning_count: codes.length,
        warnings: codes.join(" "),
      });
    }
  }
  return rows;
}
