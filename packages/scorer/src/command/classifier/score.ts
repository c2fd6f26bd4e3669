import { resolve } from "node:path";
import { type Cell, csvChunks } from "@evaltrap/table";
import { openTable } from "@evaltrap/table/node";
import { emit, terminalText } from "@evaltrap/terminal";
import { FIGURE_NAMES } from "../../classifier/figures/names.ts";
import {
  applyLimit,
  checkLimit,
  type FigureGate,
  type FigureLimit,
  SLICES,
} from "../../classifier/gates.ts";
import type { Mistake } from "../../classifier/mistakes.ts";
import {
  type ClassifierOptions,
  type ClassifierScore,
  expectedColumns,
  scoreWithMistakes,
} from "../../classifier/score.ts";
import { classifierDocument } from "../../documents/classifier/score.ts";
import {
  capitalised,
  describeFigureGate,
  figureInterval,
  figureTitle,
  formatFigure,
  sliceSentence,
} from "../../documents/classifier/wording.ts";
import { checkOutputs, htmlFile, markdownFile, writeOutputs } from "../files.ts";
import { withFlagAdvice } from "../flag-advice.ts";
import { junitXml, type TestCase } from "../junit.ts";

interface Flags extends Omit<ClassifierOptions, "train"> {
  json?: true;
  train?: string;
  min?: [string, number][];
  max?: [string, number][];
  minAccuracy?: number;
  errors?: string;
  markdown?: string;
  junit?: string;
  html?: string;
}

/** `score --label`. */
export async function scoreClassifierCommand(
  predictionsPath: string,
  truthPath: string,
  flags: Flags,
): Promise<void> {
  const limits = limitsOf(flags);
  limits.forEach(checkLimit);
  const outputs = [flags.errors, flags.markdown, flags.junit, flags.html];
  await checkOutputs(outputs, [predictionsPath, truthPath, flags.train ?? ""], flags.json);
  const expect = [flags.label];
  const truth = await openTable(truthPath, { expect });
  const predictions =
    resolve(predictionsPath) === resolve(truthPath)
      ? truth
      : await openTable(predictionsPath, { expect: expectedColumns(flags) });
  const train = flags.train === undefined ? undefined : await openTable(flags.train, { expect });
  const { score, mistakes } = await scoreWithMistakes(predictions, truth, { ...flags, train });

  const { warnings: raised, ...result } = score;
  const warnings = withFlagAdvice(raised);
  const gates = limits.map((limit) => applyLimit(score, limit));
  const title = predictions === truth ? truth.name : `${predictions.name} against ${truth.name}`;
  const report = classifierDocument(title, score, { gates });
  const printed = await writeOutputs([
    [flags.errors, () => mistakesCsv(mistakes)],
    [flags.markdown, () => markdownFile(report, warnings)],
    [flags.junit, () => junitXml([{ name: predictions.name, cases: testCases(score, gates) }])],
    [
      flags.html,
      () => htmlFile(classifierDocument(title, score, { gates, isPage: true }), warnings),
    ],
  ]);
  emit(flags, {
    result: { ...result, gates },
    text: () => printed ?? terminalText(report),
    warnings,
    gateFailed: gates.some(({ passed }) => !passed),
  });
}

function limitsOf({ min = [], max = [], minAccuracy }: Flags): FigureLimit[] {
  const minima: [string, number][] =
    minAccuracy === undefined ? min : [["accuracy", minAccuracy], ...min];
  return [
    ...minima.map(([figure, limit]): FigureLimit => ({ figure, bound: "min", limit })),
    ...max.map(([figure, limit]): FigureLimit => ({ figure, bound: "max", limit })),
  ];
}

function mistakesCsv(mistakes: Iterable<Mistake>): Iterable<string> {
  const header = ["id", "label", "prediction", "confidence", "label_probability"] as const;
  function* rows(): Generator<Cell[]> {
    for (const mistake of mistakes) yield header.map((column) => mistake[column]);
  }
  return csvChunks(header, rows());
}

/** A case for each gate. A figure without a gate was not tested, so it is skipped. */
function testCases(score: ClassifierScore, gates: readonly FigureGate[]): TestCase[] {
  const found = (score.slices ?? [])
    .map((slice) => ` ${sliceSentence(slice, score.confident_mistakes !== null)}.`)
    .join("");
  const ungated = [
    ...FIGURE_NAMES.map((name) => {
      const value =
        score[name] === null
          ? "undefined"
          : `${formatFigure(name, score[name])} ${figureInterval(name, score.intervals[name])}`;
      return { name, message: `${capitalised(figureTitle(name))} is ${value}; it has no gate.` };
    }),
    { name: SLICES, message: `The slices have no gate.${found}` },
  ].filter(({ name }) => !gates.some(({ figure }) => figure === name));
  return [
    ...gates.map(
      (gate): TestCase => ({
        name: gate.figure,
        outcome: gate.passed ? "passed" : "failure",
        message: describeFigureGate(gate) + (gate.figure === SLICES ? found : ""),
      }),
    ),
    ...ungated.map((each): TestCase => ({ ...each, outcome: "skipped" })),
  ];
}
