import { areaUnderMargin, createMonitor } from "@evaltrap/diagnostics";
import { epochBatches, moveLabels, trainSteps } from "@evaltrap/experiments";
import { createRandom } from "@evaltrap/numerics";
import type { Examples, Trainer } from "@evaltrap/trainer";
import { PROTOCOL } from "../definition.ts";
import type { LabelRanking } from "../evidence/rows.ts";
import { rankingRow } from "./ledger.ts";

const PART = PROTOCOL.label_ranking;

/** Part C: does area under the margin rank the moved labels lowest? */
export async function runLabelRanking(trainer: Trainer): Promise<LabelRanking[]> {
  const rows: LabelRanking[] = [];
  for (const seed of PART.seeds) rows.push(await rankOnce(trainer, seed));
  return rows;
}

async function rankOnce(trainer: Trainer, seed: number): Promise<LabelRanking> {
  const began = performance.now();
  const { rows, classes, epochs } = PART;
  const clean = drawClusters(seed);
  const noise = { classes, count: PART.flipped };
  const labels = moveLabels(clean.labels, noise, createRandom(seed, "label-noise"));
  const isFlipped = labels.map((label, row) => Number(label !== clean.labels[row]));

  const tracker = areaUnderMargin({ examples: rows });
  const random = createRandom(seed, "batches");
  const drawEpoch = (): Int32Array[] => [...epochBatches({ rows, size: PART.batch_size }, random)];
  await trainSteps(
    {
      trainer,
      examples: { features: clean.features, labels },
      hyperparameters: { learningRate: PART.learning_rate, weightDecay: PART.weight_decay },
      monitor: createMonitor([tracker]),
    },
    trainer.initialState(seed),
    Array.from({ length: epochs }, drawEpoch).flat(),
  );

  return rankingRow(seed, tracker.scores(), isFlipped, (performance.now() - began) / 1000);
}

function drawClusters(seed: number): Examples {
  const { rows, features: width, classes } = PART;
  const random = createRandom(seed, "data");
  const means = Array.from({ length: classes * width }, () => PART.class_mean_sd * random.normal());
  const labels = Int32Array.from({ length: rows }, (_, row) => row % classes);
  const features = Float32Array.from(
    { length: rows * width },
    (_, at) => means[labels[Math.floor(at / width)] * width + (at % width)] + random.normal(),
  );
  return { features, labels };
}
