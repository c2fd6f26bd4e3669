import { widthOf } from "@evaltrap/features";
import { judgeWithLearner, type LabelVerdicts } from "@evaltrap/labels";
import { conflictingDuplicates } from "./duplicates.ts";
import { createLearner } from "./mlp-learner.ts";
import type { PreparedData } from "./prepare.ts";
import { type RuntimeOptions, trainerFor } from "./training/trainers.ts";

/** The hidden layer narrows for wide inputs such as text, to keep about this many weights. */
const MOST_WEIGHTS = 2 ** 15;
const [NARROWEST, WIDEST] = [12, 128];

export interface SearchOptions extends RuntimeOptions {
  seed?: number;
  /** Of every run, for a model that the built-in rates do not suit. */
  learningRate?: number;
  onProgress?(steps: number, totalSteps: number): void;
}

/** Judges the label of every training row, so prepare the data with a `validation_share` of 0. */
export async function searchLabels(
  data: PreparedData,
  options: SearchOptions = {},
): Promise<LabelVerdicts> {
  const { training, encoding, ids, rowCount } = data;
  const affordable = Math.round(MOST_WEIGHTS / widthOf(encoding.features));
  const units = Math.min(WIDEST, Math.max(NARROWEST, encoding.classes.length, affordable));
  const trainer = await trainerFor(data, { hidden: [units], optimizer: "adamw" }, options);
  try {
    const labelled = { classes: encoding.classes, labels: training.labels };
    const hasTokenIds = data.model?.tokenIds !== undefined;
    const learner = createLearner(trainer, training, { ...options, hasTokenIds });
    const verdicts = await judgeWithLearner(labelled, learner, options);
    const warnings = [...trainer.warnings, ...conflictingDuplicates(data), ...verdicts.warnings];
    return { ...verdicts, backend: trainer.backend, ids, rowCount, rows: training.rows, warnings };
  } finally {
    await trainer.release();
  }
}
