import { createRandom } from "@evaltrap/numerics";
import type { Trainer } from "@evaltrap/trainer";
import { countBatches, usableBatches } from "../batches.ts";
import { moveLabels } from "../label-noise.ts";
import type { PreparedData } from "../prepare.ts";
import type { RunSettings } from "../settings.ts";
import type { Run } from "../steps.ts";

/** The steps of a run, which follow from its data and settings alone. */
export interface Plan extends Run {
  stepsPerEpoch: number;
  /** Epochs count from 1. Each has its own random stream, so a run can resume at any of them. */
  batchesOf(epoch: number): Int32Array[];
}

export function planRun(data: PreparedData, settings: RunSettings, trainer: Trainer): Plan {
  const { seed, batch_size: size, label_noise } = settings;
  const rows = data.training.labels.length;
  const noise = { classes: trainer.classes, count: Math.round(label_noise * rows) };
  const labels = moveLabels(data.training.labels, noise, createRandom(seed, "label noise"));
  return {
    trainer,
    examples: { features: data.training.features, labels },
    hyperparameters: { learningRate: settings.learning_rate, weightDecay: settings.weight_decay },
    stepsPerEpoch: countBatches({ rows, size }),
    batchesOf: (epoch) => usableBatches({ rows, size }, createRandom(seed, "epoch", epoch)),
  };
}
