import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@evaltrap/outcomes";
import { FILES, openTranscripts } from "@evaltrap/prompts/node";
import { type Answers, matchAnswers } from "../../answers/match.ts";
import { readTruth, type Truth } from "../../truth.ts";
import { checkOutputs, openScenarios } from "../files.ts";
import { chosenSpec, type ScoringFlags, toScoreOptions } from "../options.ts";

interface Opened {
  truth: Truth;
  spec: string | null;
  /** For each path, the answers of each model in it. */
  answers: Answers[][];
}

/** Checks the outputs, then reads the truth and the replies. A folder of `ask` brings its own spec. */
export async function openAnswers(
  paths: readonly string[],
  truthPath: string,
  flags: ScoringFlags & { json?: true },
  outputs: readonly (string | undefined)[],
): Promise<Opened> {
  if (flags.threshold !== undefined) {
    throw new InputError(
      "usage",
      "--threshold is for tables of probabilities. A language model is scored on what it answered.",
    );
  }
  const spec =
    flags.spec ??
    paths.map((path) => join(path, FILES.spec)).find(existsSync) ??
    chosenSpec(flags, truthPath);
  const stored = paths.flatMap((path) =>
    [FILES.settings, FILES.prompts, FILES.replies].map((file) => join(path, file)),
  );
  await checkOutputs(outputs, [...paths, ...stored, truthPath, spec ?? ""], flags.json);
  const transcripts = [];
  for (const path of paths)
    transcripts.push({
      source: path === "-" ? "standard input" : path,
      models: await openTranscripts(path),
    });
  const truth = await readTruth(await openScenarios(truthPath), await toScoreOptions(flags, spec));
  const answers = transcripts.map(({ source, models }) =>
    models.map((model) => matchAnswers(model, truth, source)),
  );
  return { truth, spec, answers };
}
