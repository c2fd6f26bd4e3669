import { InputError } from "@evaltrap/outcomes";
import { type AnyCommand, defineCommand, emit, listOption, terminalText } from "@evaltrap/terminal";
import type { DrawAnswers } from "../documents/answers.ts";
import { fileDocument, folderDocument } from "../documents/score.ts";
import { checkGates, type Limits } from "../gates.ts";
import { readPredictions } from "../predictions.ts";
import { scoreRows } from "../score.ts";
import { readTruth } from "../truth.ts";
import { wrongRows } from "../wrong-rows.ts";
import { holdsAnswers } from "./answers/detect.ts";
import { labelOptions, limitOption } from "./classifier/flags.ts";
import { errorsCsv, type WrongRows } from "./errors-csv.ts";
import { checkOutputs, markdownFile, openScenarios, writeOutputs } from "./files.ts";
import { rethrowWithFlag, withFlagAdvice } from "./flag-advice.ts";
import { gatesSection, type Scored } from "./gates.ts";
import { junitReport } from "./junit.ts";
import { chosenSpec, type ScoringFlags, SHARE, scoringOptions, toScoreOptions } from "./options.ts";
import { pairInputs } from "./splits.ts";

interface ScoreFlags extends ScoringFlags {
  json?: true;
  maxFalseRescue?: number;
  maxMissedCollapse?: number;
  maxFalseCollapse?: number;
  maxBoundaryError?: number;
  minAccuracy?: number;
  splits?: string[];
  errors?: string;
  markdown?: string;
  junit?: string;
  html?: string;
  model?: string;
}

/** The one implementation behind `evaltrap score` and `evaltrap-score`. */
export function scoreCommand(
  invocation: "evaltrap score" | "evaltrap-score",
  loadCharts?: () => Promise<DrawAnswers>,
): AnyCommand {
  const command = defineCommand(
    invocation.replace("evaltrap ", ""),
    "Score any classifier and find where it is sure and wrong, or score the stability benchmark.",
    [
      `${invocation} predictions.csv test.csv --label species --html report.html`,
      `${invocation} predictions.csv test.csv --label churn --min recall:yes=0.7 --max slices=0`,
      `${invocation} predictions.csv datasets/data/boundary_trap.csv`,
      `${invocation} probabilities.csv truth.csv --threshold 0.5 --errors wrong.csv`,
      `${invocation} predictions/ datasets/ --max-missed-collapse 0.05 --max-false-collapse 0.05 --junit score.xml`,
      `${invocation} logs/run.eval datasets/data/boundary_trap.csv --html report.html`,
    ],
  )
    .argument(
      "<predictions>",
      "a table of ids and predictions, a folder of them, a language model's replies, or -",
    )
    .argument("<truth>", "the table that was predicted, a folder of splits, or -");
  return labelOptions(scoringOptions(command))
    .option("--columns <columns>", "the columns to slice on (default: all the others)", listOption)
    .option("--ignore <columns>", "columns not to slice on", listOption)
    .option("--no-slices", "skip the search for slices")
    .option("--train <file>", "the training table, to count the test rows that stand in it")
    .optionsGroup("Gates, which exit 1 when they fail or their figure is undefined:")
    .option(
      "--min <figure=limit>",
      "with --label, such as macro_f1=0.8 or recall:spam=0.9",
      limitOption,
    )
    .option("--max <figure=limit>", "with --label, such as log_loss=0.3 or slices=0", limitOption)
    .option("--max-false-rescue <rate>", "the highest false rescue rate that passes", SHARE)
    .option("--max-missed-collapse <rate>", "the highest missed collapse rate that passes", SHARE)
    .option("--max-false-collapse <rate>", "the highest false collapse rate that passes", SHARE)
    .option("--max-boundary-error <rate>", "the highest boundary error rate that passes", SHARE)
    .option("--min-accuracy <rate>", "the lowest accuracy that passes", SHARE)
    .option("--splits <names>", "the splits that must have predictions", splitNames)
    .optionsGroup("Files to write, or - to print one in place of the report:")
    .option("--errors <file>", "every wrong row, as CSV")
    .option("--markdown <file>", "the report, as Markdown")
    .option("--html <file>", "the report as one page, with --label or for a language model")
    .option("--junit <file>", "the gates, as JUnit XML")
    .optionsGroup("For the folder of ask, a batch's output or a harness's log:")
    .option("--model <name>", "the model to score, if the log has several")
    .action(async (path, truth, flags) => {
      const { label } = flags;
      if (label !== undefined) {
        const { scoreClassifierCommand } = await import("./classifier/score.ts");
        return scoreClassifierCommand(path, truth, { ...flags, label }).catch(rethrowWithFlag);
      }
      const isAnswers = flags.predictionColumn === undefined && (await holdsAnswers(path));
      if (!isAnswers) return run(path, truth, flags).catch(rethrowWithFlag);
      const { scoreAnswersCommand } = await import("./answers/score.ts");
      await scoreAnswersCommand([path, truth], flags, limitsOf(flags), loadCharts).catch(
        rethrowWithFlag,
      );
    });
}

async function run(predictionsPath: string, truthPath: string, flags: ScoreFlags): Promise<void> {
  if (flags.html !== undefined || flags.model !== undefined) {
    const message = `--html and --model are for a language model's replies, and ${predictionsPath} holds none. For a classifier's page, add --label.`;
    throw new InputError("usage", message);
  }
  const { splits: required = [] } = flags;
  const { pairs, warnings, ...splits } = pairInputs(predictionsPath, truthPath, required);
  const unscored = splits.unscored.map((name) => ({ name, required: required.includes(name) }));
  const spec = chosenSpec(flags, truthPath);
  const inputs = pairs.flatMap(({ predictions, truth }) => [predictions, truth]);
  await checkOutputs(
    [flags.errors, flags.markdown, flags.junit],
    [...inputs, spec ?? ""],
    flags.json,
  );
  const options = await toScoreOptions(flags, spec);

  const results: Scored[] = [];
  const wrong: WrongRows[] = [];
  for (const { split, ...paths } of pairs) {
    const table = await openScenarios(paths.predictions);
    const truth = await readTruth(await openScenarios(paths.truth), options);
    const predictions = await readPredictions(table, truth, options);
    const score = scoreRows(truth, predictions);
    results.push({ name: split ?? table.name, score, gates: checkGates(score, limitsOf(flags)) });
    warnings.push(...withFlagAdvice(score.warnings, flags.fileLabels));
    if (flags.errors) wrong.push({ split, rows: wrongRows(truth, predictions) });
  }

  const isOneFile = pairs[0].split === undefined;
  const truthName = truthPath === "-" ? "standard input" : truthPath;
  const moreRows = "--errors FILE lists every wrong row";
  const report = [
    isOneFile
      ? fileDocument(`${results[0].name} against ${truthName}`, results[0].score, {
          spec,
          moreRows,
        })
      : folderDocument(`${predictionsPath} against ${truthName}`, results, spec),
    gatesSection(results, unscored, !isOneFile),
  ];
  const printed = await writeOutputs([
    [flags.errors, () => errorsCsv(wrong, options.manifold.variables)],
    [flags.markdown, () => markdownFile(report, warnings)],
    [flags.junit, () => junitReport(results, unscored)],
  ]);
  const asJson = ({ score: { warnings: _, ...figures }, gates }: Scored): object => ({
    ...figures,
    gates,
  });
  const scores = isOneFile
    ? asJson(results[0])
    : { splits: results.map((result) => ({ name: result.name, ...asJson(result) })) };
  emit(flags, {
    result: { ...scores, spec, unscored_splits: unscored },
    text: () => printed ?? terminalText(report),
    warnings,
    gateFailed:
      unscored.some(({ required }) => required) ||
      results.some(({ gates }) => gates.some(({ passed }) => !passed)),
  });
}

function limitsOf(flags: ScoreFlags): Limits {
  return {
    false_rescue_rate: flags.maxFalseRescue,
    missed_collapse_rate: flags.maxMissedCollapse,
    false_collapse_rate: flags.maxFalseCollapse,
    boundary_error_rate: flags.maxBoundaryError,
    accuracy: flags.minAccuracy,
  };
}

function splitNames(text: string, earlier: string[] | undefined): string[] {
  // An unset shell variable must not switch the requirement off.
  if (listOption(text, []).length === 0)
    throw new InputError("usage", "After --splits, name a split.");
  return listOption(text, earlier);
}
