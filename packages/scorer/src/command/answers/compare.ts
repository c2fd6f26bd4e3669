import { InputError } from "@evaltrap/outcomes";
import { compareAnswers } from "../../answers/compare.ts";
import { answersComparisonDocument } from "../../documents/compare-answers.ts";
import type { RateName } from "../../rates.ts";
import { type CompareFlags, emitComparison } from "../emit-comparison.ts";
import type { ScoringFlags } from "../options.ts";
import { holdsAnswers } from "./detect.ts";
import { openAnswers } from "./open.ts";

/** `compare`, for language models' replies. One log may hold several models. */
export async function compareAnswersCommand(
  paths: readonly string[],
  flags: CompareFlags & ScoringFlags,
  rankBy?: RateName,
): Promise<void> {
  for (const path of paths) {
    if (await holdsAnswers(path)) continue;
    throw new InputError(
      "usage",
      `${path} holds no language model's replies, and ${paths[0]} does. Compare like with like.`,
    );
  }
  const { truth, spec, answers } = await openAnswers(paths, flags.truth, flags, [flags.markdown]);
  const names = answers.flat().map(({ name }) => name);
  if (names.length < 2)
    throw new InputError("usage", `${paths[0]} holds one model. Give two or more to compare.`);
  const models = answers.flatMap((inOnePath, at) =>
    inOnePath.map((model) => {
      const isShared = names.indexOf(model.name) !== names.lastIndexOf(model.name);
      return isShared ? { ...model, name: `${model.name} (${paths[at]})` } : model;
    }),
  );
  const comparison = await compareAnswers(truth, models, rankBy);
  const warnings = [...truth.warnings, ...comparison.warnings];
  await emitComparison(
    flags,
    { ...comparison, spec, warnings },
    answersComparisonDocument(comparison, spec),
  );
}
