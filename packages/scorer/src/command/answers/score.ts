import { InputError, listSome, quoted } from "@evaltrap/outcomes";
import { FRAMINGS } from "@evaltrap/prompts";
import { csvChunks } from "@evaltrap/table";
import { emit, printable, terminalText } from "@evaltrap/terminal";
import { worstCase } from "../../answers/framing-score.ts";
import type { Answers } from "../../answers/match.ts";
import { scoreAnswers, type TrialRow, trialRows } from "../../answers/score.ts";
import { answersDocument, answersPage, type DrawAnswers } from "../../documents/answers.ts";
import { checkGates, type Limits } from "../../gates.ts";
import { markdownFile, writeOutputs } from "../files.ts";
import { withFlagAdvice } from "../flag-advice.ts";
import { gatesSection } from "../gates.ts";
import { junitReport } from "../junit.ts";
import type { ScoringFlags } from "../options.ts";
import { openAnswers } from "./open.ts";

export interface AnswersFlags extends ScoringFlags {
  json?: true;
  model?: string;
  splits?: string[];
  errors?: string;
  markdown?: string;
  html?: string;
  junit?: string;
}

/** `score`, for a language model's replies. The standalone scorer has no `loadCharts`. */
export async function scoreAnswersCommand(
  [path, truthPath]: readonly [string, string],
  flags: AnswersFlags,
  limits: Limits,
  loadCharts?: () => Promise<DrawAnswers>,
): Promise<void> {
  if (flags.splits)
    throw new InputError(
      "usage",
      `--splits is for a folder of predictions, and ${path} holds replies.`,
    );
  const outputs = [flags.errors, flags.markdown, flags.html, flags.junit];
  const { truth, spec, ...opened } = await openAnswers([path], truthPath, flags, outputs);
  const answers = chooseModel(opened.answers[0], flags.model, path);
  const score = await scoreAnswers(truth, answers);
  const { warnings: own, ...figures } = score;
  const warnings = withFlagAdvice([...truth.warnings, ...own], flags.fileLabels);
  // Each framing must pass, on the bound that counts its unanswered prompts as wrong.
  const gated = FRAMINGS.map((framing) => {
    const rates = worstCase(score.framings[framing]);
    return { framing, name: `${framing} prompts`, score: rates, gates: checkGates(rates, limits) };
  });
  const gates = gated.flatMap(({ framing, gates }) => gates.map((gate) => ({ framing, ...gate })));

  const report = { score, rows: trialRows(truth, answers), truthName: truth.name, spec };
  const gatesPart = gatesSection(gated, [], true);
  const document = [answersDocument(report, 2), gatesPart];
  const draw = flags.html === undefined ? undefined : await loadCharts?.();
  const printed = await writeOutputs([
    [flags.errors, () => errorsCsv(report.rows)],
    [flags.markdown, () => markdownFile(document, warnings)],
    [flags.html, () => answersPage(report, warnings, draw, gatesPart)],
    [flags.junit, () => junitReport(gated, [])],
  ]);
  emit(flags, {
    result: { ...figures, gates, spec },
    text: () => printed ?? terminalText(document),
    warnings,
    gateFailed: gates.some(({ passed }) => !passed),
  });
}

function chooseModel(
  models: readonly Answers[],
  wanted: string | undefined,
  path: string,
): Answers {
  const exact = models.filter(({ name }) => name === wanted);
  const matches =
    exact.length > 0 ? exact : models.filter(({ name }) => name.endsWith(wanted ?? ""));
  if (matches.length === 1) return matches[0];
  const names = listSome(models.map(({ name }) => quoted(name)));
  throw new InputError(
    "ambiguous-model",
    `${path} holds the replies of ${names}. Choose one with --model, or rank them with evaltrap compare.`,
  );
}

/** Every prompt with a wrong answer or none. */
function errorsCsv(rows: readonly TrialRow[]): Iterable<string> {
  return csvChunks(
    [
      "scenario_id",
      "framing",
      "label",
      "margin",
      "answer",
      "unanswered",
      "probability_stable",
      "reply",
    ],
    rows
      .filter(({ answer, label }) => answer.verdict !== label)
      .map(({ scenario_id, framing, label, margin, answer, reply }) => [
        scenario_id,
        framing,
        label,
        margin,
        answer.verdict,
        answer.verdict ? null : answer.reason,
        reply.probability?.stable,
        printable(reply.text),
      ]),
  );
}
