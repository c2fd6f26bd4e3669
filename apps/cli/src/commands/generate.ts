import { join, resolve } from "node:path";
import { fileStart, withFolder } from "@evaltrap/files";
import { type Dataset, type GenerateOptions, generateDataset } from "@evaltrap/generator";
import { readManifold } from "@evaltrap/manifold/node";
import { manifoldOptions } from "@evaltrap/scorer/command";
import {
  type AnyCommand,
  defineCommand,
  emit,
  integerOption,
  startProgress,
} from "@evaltrap/terminal";
import { datasetText } from "../text/benchmark.ts";

const CARD = "README.md";

export const command: AnyCommand = manifoldOptions(
  defineCommand("generate", "Draw the stability benchmark, for our surfaces or your own.", [
    "evaltrap generate --out benchmark",
    "evaltrap generate --spec power-grid.json --rows 5000 --seed 1 --out grid",
  ])
    .requiredOption("--out <dir>", "the folder for splits, templates, schema, spec and card")
    .option("--seed <n>", "the same seed gives the same bytes", integerOption({ min: 0 }), 0)
    .option(
      "--rows <n>",
      "rows in each split (default: 4,000 in train and 1,000 in the others)",
      integerOption(),
    ),
).action(async (flags) => {
  const { out, seed, rows, spec } = flags;
  const manifold = await readManifold(flags);
  const isOverridden = (flags.k ?? flags.boundaryEps ?? flags.highConfidence) !== undefined;
  const specFile = spec === undefined ? undefined : { path: spec, isOverridden };
  const { summary, files, warnings } = await writeDataset(out, { manifold, seed, rows }, specFile);
  emit(flags, {
    result: { out, ...summary, files: files.map(({ path }) => join(out, path)) },
    text: () => datasetText(summary, out),
    warnings,
  });
});

/** Draws a dataset and writes it into `folder`. Nothing is written unless all can be drawn. */
export async function writeDataset(
  folder: string,
  options: GenerateOptions = {},
  specFile?: { path: string; isOverridden: boolean },
): Promise<Dataset> {
  const progress = startProgress("Drawing rows");
  let dataset: Dataset;
  try {
    dataset = generateDataset({ ...options, onProgress: progress.update });
  } finally {
    progress.finish();
  }
  // A dataset can be drawn again in place from its own spec, which then stays as it is.
  const isKept = (path: string): boolean =>
    specFile?.isOverridden === false && resolve(folder, path) === resolve(specFile.path);
  const changed = dataset.files
    .filter(({ path }) => !isKept(path))
    .sort((a, b) => Number(b.path === CARD) - Number(a.path === CARD));
  const kind = {
    command: "generate",
    entries: changed.map(({ path }) => path),
    // The card is the folder's record, so it comes first. A project's own README.md lacks this tag.
    isOwn: () => /^ +- evaluation-trap\r?$/m.test(fileStart(join(folder, CARD))),
    code: "output-exists",
  };
  await withFolder(folder, kind, { inputs: specFile && [specFile.path] }, async ({ write }) => {
    for (const { path, content } of changed) await write(path, content());
  });
  return dataset;
}
