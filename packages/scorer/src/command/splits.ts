import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { didYouMean, InputError, listSome, type Warning } from "@evaltrap/outcomes";

export interface SplitFile {
  split: string;
  path: string;
}

interface Pairing {
  /** `split` is absent when two files were given. */
  pairs: { split?: string; predictions: string; truth: string }[];
  /** The splits that the pairs cover, and the dataset's other splits. */
  scored: string[];
  unscored: string[];
  warnings: Warning[];
}

const TABLE = /^([^.~].*)\.(?:csv|tsv|txt|json|jsonl|ndjson|parquet)(?:\.gz)?$/i;
const GZIP = /\.gz$/i;
const PREDICTIONS = /(_baseline)?_predictions(_template)?$/i;
const NOT_SPLITS = ["benchmark_spec", "dataset_schema"];

function isFolder(path: string): boolean {
  return path !== "-" && (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false);
}

/** The split that one file holds: `x` for `data/x.csv` or `data/x.csv.gz`. */
export function splitName(path: string): string {
  return parse(path.replace(GZIP, "")).name;
}

/** The splits in a folder, or in the `data` folder of a generated dataset, by name. */
export function findSplits(folder: string): SplitFile[] {
  if (!isFolder(folder)) {
    throw new InputError("not-a-folder", `${folder} is not a folder. Name a folder of splits.`);
  }
  const splits = splitsIn(dataFolder(folder));
  if (splits.length > 0) return refuseDuplicates(splits);
  throw new InputError("no-splits", `${folder} holds no split, such as boundary_trap.csv.`);
}

/**
 * The spec of a split or a folder of splits: the `benchmark_spec.json` beside the splits, or beside
 * their `data` folder. A file and its folder must agree, or one set of rows would have two scores.
 */
export function specOf(path: string): string | undefined {
  if (path === "-") return undefined;
  const folder = isFolder(path) ? dataFolder(path) : dirname(path);
  const places = isNamedData(folder) ? [folder, join(folder, "..")] : [folder];
  return places.map((place) => join(place, "benchmark_spec.json")).find(existsSync);
}

/** Pairs two files, or two folders split by split. Every `required` name must be a split's. */
export function pairInputs(
  predictions: string,
  truth: string,
  required: readonly string[],
): Pairing {
  if (isFolder(truth) && !isFolder(predictions)) {
    const message = `${truth} is a folder, and ${predictions} is not. Give two files or two folders.`;
    throw new InputError("usage", message);
  }
  const pairing = (isFolder(predictions) ? pairSplits : pairFiles)(predictions, truth);
  const known = [...pairing.scored, ...pairing.unscored];
  const unknown = required.find((name) => !known.includes(name));
  if (unknown === undefined) return pairing;
  const wayOut =
    known.length === 0
      ? " Give the truth as a file or a folder."
      : didYouMean(unknown, known) || ` Choose from ${listSome(known)}.`;
  throw new InputError(
    "unknown-split",
    `--splits names "${unknown}", which is no split of the truth.${wayOut}`,
  );
}

/** Pairs each split with `SPLIT.csv`, `SPLIT_predictions.csv`, its template or its baseline. */
function pairSplits(predictionsFolder: string, truthFolder: string): Pairing {
  const splits = findSplits(truthFolder);
  const truthPaths = new Set(splits.map(({ path }) => resolve(path)));
  const files = tablesIn(predictionsFolder)
    .filter(({ path }) => !truthPaths.has(resolve(path)))
    .map(({ split, path }) => ({ split: split.replace(PREDICTIONS, ""), path }));
  const pairs = splits.flatMap(({ split, path: truth }) =>
    refuseDuplicates(files.filter((file) => file.split === split)).map(({ path }) => ({
      split,
      predictions: path,
      truth,
    })),
  );
  const isUnpaired = (file: SplitFile): boolean => !pairs.some(({ split }) => split === file.split);
  const unscored = splits.filter(isUnpaired).map(({ split }) => split);
  const naming = "Name each file SPLIT.csv or SPLIT_predictions.csv.";
  const lack = `${predictionsFolder} has no predictions for ${listSome(unscored)}`;
  if (pairs.length === 0) throw new InputError("no-splits", `${lack}. ${naming}`);

  const warnings: Warning[] = [];
  if (unscored.length > 0)
    warnings.push({ code: "split-not-scored", message: `${lack}: not scored.` });
  const strays = listSome(files.filter(isUnpaired).map(({ path }) => path));
  if (strays) {
    const message = `No split in ${truthFolder} goes with ${strays}: not scored. ${naming}`;
    warnings.push({ code: "file-not-scored", message });
  }
  return { pairs, scored: pairs.map(({ split }) => split), unscored, warnings };
}

/** Only in a generated dataset can we tell that the files beside a truth are splits too. */
function pairFiles(predictions: string, truth: string): Pairing {
  const scored = truth === "-" ? [] : [splitName(truth)];
  const folder = dirname(truth);
  const isInDataset = isNamedData(folder) && specOf(truth) !== undefined;
  const names = new Set(isInDataset ? splitsIn(folder).map(({ split }) => split) : []);
  const unscored = [...names].filter((name) => !scored.includes(name));
  return { pairs: [{ predictions, truth }], scored, unscored, warnings: [] };
}

function dataFolder(folder: string): string {
  const data = join(folder, "data");
  return isFolder(data) ? data : folder;
}

function isNamedData(folder: string): boolean {
  return basename(resolve(folder)) === "data";
}

function splitsIn(folder: string): SplitFile[] {
  return tablesIn(folder).filter(({ split }) => !PREDICTIONS.test(split));
}

/** A file in gzip that stands beside its unpacked copy is left out. */
function tablesIn(folder: string): SplitFile[] {
  const files = readdirSync(folder).sort();
  return files
    .filter((file) => !(GZIP.test(file) && files.includes(file.replace(GZIP, ""))))
    .flatMap((file) => {
      const split = TABLE.exec(file)?.[1];
      return split && !NOT_SPLITS.includes(split) ? [{ split, path: join(folder, file) }] : [];
    });
}

function refuseDuplicates(files: SplitFile[]): SplitFile[] {
  for (const file of files) {
    const duplicate = files.find((other) => other !== file && other.split === file.split);
    if (!duplicate) continue;
    const message = `${file.path} and ${duplicate.path} are both for ${file.split}. Keep one of them there.`;
    throw new InputError("ambiguous-split", message);
  }
  return files;
}
