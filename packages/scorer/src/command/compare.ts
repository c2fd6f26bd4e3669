import { parse, resolve } from "node:path";
import { InputError } from "@evaltrap/outcomes";
import { type AnyCommand, defineCommand, emit, Option, terminalText } from "@evaltrap/terminal";
import { compare } from "../compare.ts";
import { comparisonDocument } from "../documents/compare.ts";
import { RATE_NAMES } from "../rates.ts";
import { holdsAnswers } from "./answers/detect.ts";
import { checkOutputs, markdownFile, openScenarios, writeOutputs } from "./files.ts";
import { rethrowWithFlag, withFlagAdvice } from "./flag-advice.ts";
import { chosenSpec, scoringOptions, toScoreOptions } from "./options.ts";

export function compareCommand(): AnyCommand {
  const command = defineCommand(
    "compare",
    "Rank models on the same rows, and say which differences the data supports.",
    [
      "evaltrap compare old.csv new.csv --truth datasets/data/boundary_trap.csv",
      "evaltrap compare models/*.csv --truth truth.csv --rank-by accuracy --markdown -",
    ],
  )
    .argument(
      "<predictions...>",
      "two or more tables of scenario_id and prediction, or language models' replies",
    )
    .requiredOption("--truth <file>", "the split that they all predict")
    .addOption(
      new Option(
        "--rank-by <rate>",
        "the rate that orders the models; for language models, accuracy unless given",
      )
        .choices(RATE_NAMES)
        .default("false_rescue_rate" as const),
    )
    .option("--markdown <file>", "write the report as Markdown, or print it for -");
  return scoringOptions(command).action(async (paths, flags) => {
    if (flags.predictionColumn === undefined && (await holdsAnswers(paths[0]))) {
      const { compareAnswersCommand } = await import("./answers/compare.ts");
      const isChosen = command.getOptionValueSource("rankBy") === "cli";
      return compareAnswersCommand(paths, flags, isChosen ? flags.rankBy : undefined).catch(
        rethrowWithFlag,
      );
    }
    const spec = chosenSpec(flags, flags.truth);
    await checkOutputs([flags.markdown], [...paths, flags.truth, spec ?? ""], flags.json);
    const options = { ...(await toScoreOptions(flags, spec)), rankBy: flags.rankBy };
    const models = [];
    for (const [at, name] of modelNames(paths).entries())
      models.push([name, await openScenarios(paths[at])]);
    const comparison = await compare(
      Object.fromEntries(models),
      await openScenarios(flags.truth),
      options,
    ).catch(rethrowWithFlag);
    const { warnings: raised, ...result } = comparison;
    const warnings = withFlagAdvice(raised, flags.fileLabels);
    const report = comparisonDocument(comparison, spec);
    const printed = await writeOutputs([[flags.markdown, () => markdownFile(report, warnings)]]);
    emit(flags, {
      result: { ...result, spec },
      text: () => printed ?? terminalText(report),
      warnings,
    });
  });
}

/** The files' names if those tell them apart, else their folders' names, else their paths. */
function modelNames(paths: readonly string[]): readonly string[] {
  const namings = [
    paths.map((path) => parse(path).name),
    paths.map((path) => parse(resolve(path, "..")).base),
    paths,
  ];
  const names = namings.find((candidates) => new Set(candidates).size === paths.length);
  if (names) return names;
  const twice = paths.find((path, at) => paths.indexOf(path) !== at);
  throw new InputError("usage", `${twice} is named twice. Give each model once.`);
}
