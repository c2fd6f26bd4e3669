import { defaultManifold, type Manifold } from "@evaltrap/manifold";
import { createRandom, sum } from "@evaltrap/numerics";
import { InputError, type Warning } from "@evaltrap/outcomes";
import { drawSplit } from "./draw.ts";
import { type DatasetFile, datasetFiles } from "./files.ts";
import { planCells } from "./plan.ts";
import { missedProperties, surfaceCounts } from "./properties.ts";
import { createSampler, markRows, type RowFilter } from "./sampler.ts";
import { hasShiftedRanges, SPLITS, type Split, type SplitName } from "./split.ts";
import type { DatasetSummary, SplitSummary } from "./summary.ts";

const DEFAULT_ROWS = { train: 4000, other: 1000 };
const ROW_LIMITS = { min: 2, max: 10_000_000 };
/** A smaller split can miss a property by chance alone, which is then only a warning. */
const RELIABLE_ROWS = 200;
/** A split that misses a property is drawn again, until this many rows have been tried. */
const RETRY_ROWS = 4000;

export interface GenerateOptions {
  /** The default manifold, if not given. */
  manifold?: Manifold;
  /** 0, if not given. The same seed gives the same bytes. */
  seed?: number;
  /** Rows in each split. If not given, `train` has 4,000 and the others 1,000. */
  rows?: number;
  onProgress?: (done: number, total: number) => void;
}

export interface Dataset {
  summary: DatasetSummary;
  files: DatasetFile[];
  warnings: Warning[];
}

/**
 * Draws the four splits and describes them. Throws an `InputError` that says why, if the spec
 * does not allow a split with its promised properties.
 */
export function generateDataset(options: GenerateOptions = {}): Dataset {
  const { manifold = defaultManifold(), seed = 0, rows, onProgress } = options;
  checkWholeNumber("seed", seed, { min: 0, max: Number.MAX_SAFE_INTEGER });
  if (rows !== undefined) checkWholeNumber("rows", rows, ROW_LIMITS);
  const sizes = SPLITS.map((name) => rows ?? DEFAULT_ROWS[name === "train" ? name : "other"]);
  const plan = (index: number, isTaken?: RowFilter): Int32Array => {
    const name = SPLITS[index];
    const sample = createSampler(manifold, name, createRandom(seed, name, "survey"), isTaken);
    return planCells(manifold, name, sizes[index], sample);
  };
  // Every split is planned first, so that an impossible one is reported before any is drawn.
  for (const index of SPLITS.keys()) plan(index);

  const warnings: Warning[] = hasShiftedRanges(manifold) ? [] : [UNSHIFTED];
  let isInTrain: RowFilter | undefined;
  const splits = SPLITS.map((name, index) => {
    const random = createRandom(seed, name);
    const quotas = planApartFromTrain(name, () => plan(index, isInTrain));
    const source = {
      random,
      sample: createSampler(manifold, name, random, isInTrain),
      onRows: (kept: number) => onProgress?.(sum(sizes.slice(0, index)) + kept, sum(sizes)),
    };
    const split = drawUntilSound(manifold, warnings, () =>
      drawSplit(manifold, name, quotas, source),
    );
    isInTrain ??= markRows(manifold.variables.map((variable) => split.columns[variable]));
    return split;
  });
  const summary = {
    seed,
    settings: manifold.settings,
    splits: splits.map((split) => summarise(manifold, split)),
  };
  return { summary, files: datasetFiles(manifold, splits, summary, rows), warnings };
}

const UNSHIFTED: Warning = {
  code: "no-shifted-range",
  message:
    "No variable has a shifted_range, so distribution_shift moves every range up by a quarter of " +
    "its width. Give shifted ranges if those values make no sense.",
};

/**
 * The split was planned once already, so a failure here is due to excluding the rows of `train`.
 */
function planApartFromTrain(name: SplitName, plan: () => Int32Array): Int32Array {
  try {
    return plan();
  } catch (cause) {
    if (!(cause instanceof InputError) || cause.code !== "undrawable-split") throw cause;
    const message =
      `Cannot draw ${name}: too few of its possible rows are not in train already. ` +
      "Ask for fewer rows, or give the variables more decimals.";
    throw new InputError(cause.code, message, { cause });
  }
}

function drawUntilSound(manifold: Manifold, warnings: Warning[], draw: () => Split): Split {
  for (let attempt = 1; ; attempt++) {
    const split = draw();
    const missed = missedProperties(manifold, split).join("; ");
    if (missed === "") return split;
    if (attempt * Math.max(split.rows, RELIABLE_ROWS) < RETRY_ROWS) continue;
    if (split.rows >= RELIABLE_ROWS) {
      const advice =
        split.name === "boundary_trap"
          ? "Lower boundary_eps, or make the seam depend on several variables"
          : "Change the ranges or settings";
      throw new InputError("undrawable-split", `Cannot draw ${split.name}: ${missed}. ${advice}.`);
    }
    warnings.push({
      code: "property-missed",
      message: `In ${split.name}, ${missed}. Ask for at least ${RELIABLE_ROWS} rows.`,
    });
    return split;
  }
}

function summarise(manifold: Manifold, split: Split): SplitSummary {
  const counts = surfaceCounts(manifold, split);
  return {
    name: split.name,
    rows: split.rows,
    stable: sum(split.verdicts.stable),
    near_boundary: sum(split.verdicts.near_boundary),
    active_surface_counts: Object.fromEntries(
      manifold.surfaces.map((name, index) => [name, counts[index]]),
    ),
  };
}

function checkWholeNumber(name: string, value: number, limits: typeof ROW_LIMITS): void {
  if (Number.isInteger(value) && value >= limits.min && value <= limits.max) return;
  const [min, max] = [limits.min, limits.max].map((limit) => limit.toLocaleString("en"));
  throw new InputError("bad-option", `${name} is ${value}. Give a whole number, ${min} to ${max}.`);
}
