import { formatPercent } from "@evaltrap/outcomes";
import { countsOf } from "../documents/wording.ts";
import { RATE_NAMES, RATES } from "../rates.ts";
import {
  describeGate,
  describeUnscored,
  hasGates,
  type Scored,
  type UnscoredSplit,
} from "./gates.ts";

export interface TestCase {
  name: string;
  outcome: "passed" | "failure" | "skipped";
  message: string;
}

/**
 * A suite per file and a case per rate. A rate without a gate was not tested, so it is skipped.
 * So is a split that the gates did not see, unless it was required.
 */
export function junitReport(
  results: readonly Scored[],
  unscored: readonly UnscoredSplit[],
): string {
  const unseen = hasGates(results, unscored) ? unscored : [];
  return junitXml([
    ...results.map((result) => ({ name: result.name, cases: rateCases(result) })),
    ...unseen.map((split) => ({ name: split.name, cases: [unscoredCase(split)] })),
  ]);
}

export function junitXml(named: readonly { name: string; cases: TestCase[] }[]): string {
  const suites = named.map(({ name, cases }) => ({ suite: escapeXml(name), cases }));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="evaltrap" ${totals(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap(({ suite, cases }) => [
      `  <testsuite name="${suite}" ${totals(cases)}>`,
      ...cases.map(
        (each) =>
          `    <testcase classname="${suite}" name="${escapeXml(each.name)}">${outcomeXml(each)}</testcase>`,
      ),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}

function rateCases({ score, gates }: Scored): TestCase[] {
  return RATE_NAMES.map((name) => {
    const gate = gates.find(({ rate }) => rate === name);
    if (gate) {
      return {
        name,
        outcome: gate.passed ? "passed" : "failure",
        message: describeGate(gate, score),
      };
    }
    const value = `${formatPercent(score[name])} (${countsOf(score, name)})`;
    return {
      name,
      outcome: "skipped",
      message: `${RATES[name].title} is ${value}; it has no gate.`,
    };
  });
}

function unscoredCase(split: UnscoredSplit): TestCase {
  const outcome = split.required ? "failure" : "skipped";
  return { name: "scored", outcome, message: describeUnscored(split) };
}

function totals(cases: readonly TestCase[]): string {
  const count = (kind: TestCase["outcome"]): number =>
    cases.filter(({ outcome }) => outcome === kind).length;
  return `tests="${cases.length}" failures="${count("failure")}" errors="0" skipped="${count("skipped")}"`;
}

function outcomeXml({ outcome, message }: TestCase): string {
  const text = escapeXml(message);
  if (outcome === "passed") return `<system-out>${text}</system-out>`;
  // GitLab shows a failure's body, and others its message.
  return outcome === "failure"
    ? `<failure message="${text}">${text}</failure>`
    : `<skipped message="${text}"/>`;
}

/** XML 1.0 has no way at all to write most control characters. */
function escapeXml(text: string): string {
  return text
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
}
