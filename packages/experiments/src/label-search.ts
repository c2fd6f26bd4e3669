import { judgeWithLearner, type LabelVerdicts } from "@evaltrap/labels";
import { conflictingDuplicates } from "./duplicates.ts";
import { createLearner } from "./mlp-learner.ts";
import type { PreparedData } from "./prepare.ts";
import { type RuntimeOptions, trainerFor } from "./training/trainers.ts";

const MLP = { hidden: [128], optimizer: "adamw" } as const;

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
  const trainer = await trainerFor(data, MLP, options);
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
