import {
  batchInspection,
  createMonitor,
  gradientHealth,
  gradientNoiseScale,
  type Monitor,
  plasticity,
} from "@evaltrap/diagnostics";
import { drawnBatches, moveLabels, performanceOn, trainSteps } from "@evaltrap/experiments";
import { createRandom, sum } from "@evaltrap/numerics";
import { type Examples, parameterHash, type Trainer } from "@evaltrap/trainer";
import { type Configuration, configurations } from "../configurations.ts";
import { PROTOCOL } from "../definition.ts";
import type { PairedRun } from "../evidence/rows.ts";
import { ledgerColumns } from "./ledger.ts";

const PART = PROTOCOL.non_interference;

type Splits = Record<keyof typeof PART.rows, Examples>;
type Mode = "plain" | "instrumented";

/** Part A: every configuration trained twice from scratch. */
export async function runPairs(
  trainer: Trainer,
  onProgress?: (done: number, total: number) => void,
): Promise<PairedRun[]> {
  const splits = drawSplits();
  const grid = configurations();
  const modes: Mode[] = ["plain", "instrumented"];
  // The warm-up pays for the sessions and the first compilation, and is thrown away.
  for (const mode of modes) await runOnce(trainer, splits, grid[0], mode);
  const rows: PairedRun[] = [];
  for (const [index, configuration] of grid.entries()) {
    for (const mode of index % 2 === 0 ? modes : modes.toReversed()) {
      rows.push(await runOnce(trainer, splits, configuration, mode));
    }
    onProgress?.(index + 1, grid.length);
  }
  return modes.flatMap((mode) => rows.filter((row) => row.mode === mode));
}

function drawSplits(): Splits {
  const { features: width, classes } = PART;
  const random = createRandom(PART.data_seed, "data");
  const weights = Array.from({ length: classes }, () =>
    Array.from({ length: width }, random.normal),
  );
  const draw = (rows: number): Examples => {
    const features = Float32Array.from({ length: rows * width }, random.normal);
    const labels = Int32Array.from({ length: rows }, (_, row) => {
      const scores = weights.map(
        (column) =>
          sum(column.map((weight, at) => weight * features[row * width + at])) +
          PART.score_noise * random.normal(),
      );
      return scores.indexOf(Math.max(...scores));
    });
    return { features, labels };
  };
  const { train, validation, test } = PART.rows;
  return { train: draw(train), validation: draw(validation), test: draw(test) };
}

/** `duration_s` covers all of it: label noise, initialisation, training and evaluation. */
async function runOnce(
  trainer: Trainer,
  splits: Splits,
  configuration: Configuration,
  mode: Mode,
): Promise<PairedRun> {
  const began = performance.now();
  const { label_noise, learning_rate, weight_decay, seed } = configuration;
  const { steps, batch_size, classes } = PART;
  const rows = PART.rows.train;
  const noise = { classes, count: Math.round(label_noise * rows) };
  const labels = moveLabels(splits.train.labels, noise, createRandom(seed, "label-noise"));
  const monitor = mode === "instrumented" ? createInstruments() : undefined;
  const { state, losses } = await trainSteps(
    {
      trainer,
      examples: { features: splits.train.features, labels },
      hyperparameters: { learningRate: learning_rate, weightDecay: weight_decay },
      monitor,
      slices: PART.noise_scale.slices,
    },
    trainer.initialState(seed),
    drawnBatches({ rows, size: batch_size, count: steps }, createRandom(seed, "batches")),
  );
  const validation = await performanceOn(trainer, state, splits.validation);
  const test = await performanceOn(trainer, state, splits.test);
  return {
    mode,
    ...configuration,
    steps,
    batch_size,
    final_train_batch_loss: losses[steps - 1],
    validation_loss: validation.loss,
    validation_accuracy: validation.accuracy,
    test_loss: test.loss,
    test_accuracy: test.accuracy,
    parameter_hash: parameterHash(state),
    ...ledgerColumns(monitor?.report()),
    duration_s: (performance.now() - began) / 1000,
  };
}

function createInstruments(): Monitor {
  const instruments = [
    batchInspection({ classes: PART.classes }),
    gradientHealth(),
    gradientNoiseScale({ decay: PART.noise_scale.decay }),
    plasticity(),
  ];
  const schedules = { batch_inspection: { at: [PART.inspected_step] } };
  return createMonitor(instruments, { at: PART.measured_steps, schedules });
}
