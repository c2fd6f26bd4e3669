import { parse, resolve } from "node:path";
import { InputError } from "@evaltrap/outcomes";
import { type AnyCommand, defineCommand, Option } from "@evaltrap/terminal";
import { FIGURE_NAMES } from "../classifier/figures/names.ts";
import { compare } from "../compare.ts";
import { comparisonDocument } from "../documents/compare.ts";
import { RATE_NAMES, type RateName } from "../rates.ts";
import { holdsAnswers } from "./answers/detect.ts";
import { labelOptions } from "./classifier/flags.ts";
import { emitComparison } from "./emit-comparison.ts";
import { checkOutputs, openScenarios } from "./files.ts";
import { rethrowWithFlag } from "./flag-advice.ts";
import { chosenSpec, scoringOptions, toScoreOptions } from "./options.ts";

export function compareCommand(): AnyCommand {
  const command = defineCommand(
    "compare",
    "Rank models on the same rows, and say which differences the data supports.",
    [
      "evaltrap compare old.csv new.csv --truth test.csv --label diagnosis --cluster patient",
      "evaltrap compare old.csv new.csv --truth datasets/data/boundary_trap.csv",
      "evaltrap compare models/*.csv --truth truth.csv --rank-by accuracy --markdown -",
    ],
  )
    .argument(
      "<predictions...>",
      "two or more tables of ids and predictions, or language models' replies",
    )
    .requiredOption("--truth <file>", "the table that they all predict")
    .addOption(rankByOption())
    .option("--markdown <file>", "write the report as Markdown, or print it for -");
  return labelOptions(scoringOptions(command)).action(async (paths, flags) => {
    const twice = paths.find((path, at) => paths.indexOf(path) !== at);
    if (twice !== undefined)
      throw new InputError("usage", `${twice} is named twice. Give each model once.`);
    const { label } = flags;
    if (label !== undefined) {
      const { compareClassifiersCommand } = await import("./classifier/compare.ts");
      return compareClassifiersCommand(paths, modelNames(paths), { ...flags, label }).catch(
        rethrowWithFlag,
      );
    }
    const rankBy = benchmarkRate(flags.rankBy);
    if (flags.predictionColumn === undefined && (await holdsAnswers(paths[0]))) {
      const { compareAnswersCommand } = await import("./answers/compare.ts");
      return compareAnswersCommand(paths, flags, rankBy).catch(rethrowWithFlag);
    }
    const spec = chosenSpec(flags, flags.truth);
    await checkOutputs([flags.markdown], [...paths, flags.truth, spec ?? ""], flags.json);
    const options = { ...(await toScoreOptions(flags, spec)), rankBy };
    const models = [];
    for (const [at, name] of modelNames(paths).entries())
      models.push([name, await openScenarios(paths[at])]);
    const comparison = await compare(
      Object.fromEntries(models),
      await openScenarios(flags.truth),
      options,
    ).catch(rethrowWithFlag);
    await emitComparison(flags, { ...comparison, spec }, comparisonDocument(comparison, spec));
  });
}

function rankByOption(): Option<"--rank-by <figure>", undefined, undefined, string> {
  const help =
    "what orders the models; with --label also one class's figure, such as recall:spam (default: false_rescue_rate on the benchmark, and otherwise accuracy)";
  // The choices are for the help. The value is checked later, when its classes are known.
  return new Option("--rank-by <figure>", help)
    .choices([...new Set([...RATE_NAMES, ...FIGURE_NAMES])] as string[])
    .argParser((text) => text);
}

function benchmarkRate(text: string | undefined): RateName | undefined {
  const rate = RATE_NAMES.find((name) => name === text);
  if (rate || text === undefined) return rate;
  const message = `Cannot rank by "${text}". Choose from ${RATE_NAMES.join(", ")}, or add --label for a classifier's figures.`;
  throw new InputError("usage", message);
}

/** The files' names if those tell them apart, else their folders' names, else their paths. */
function modelNames(paths: readonly string[]): readonly string[] {
  const namings = [
    paths.map((path) => parse(path).name),
    paths.map((path) => parse(resolve(path, "..")).base),
  ];
  return namings.find((names) => new Set(names).size === paths.length) ?? paths;
}
