import { fitsFor, type Learner } from "@evaltrap/labels";
import { InputError } from "@evaltrap/outcomes";
import type { Examples, Hyperparameters, Trainer } from "@evaltrap/trainer";
import { countBatches, drawnBatches, usableBatches } from "./batches.ts";
import { featuresOf } from "./steps.ts";

/** A low rate, so that wrong labels keep their negative margins for most of the tracked run. */
const SLOW_RUNS = { learningRate: 0.001, weightDecay: 0.01 };
const HELD_OUT_RUNS = { learningRate: 0.005, weightDecay: 0.5 };
/** A held-out model's logits are averaged over this many points of its training. */
const SNAPSHOTS = 4;

interface LearnerOptions {
  /** Of every run, for a model that the built-in rates do not suit. */
  learningRate?: number;
  /** An embedding starts with larger weights than other layers, and takes more steps to learn. */
  hasTokenIds?: boolean;
  onProgress?(steps: number, totalSteps: number): void;
}

/** The trainer's model, which is the MLP unless the user brought one, as a `Learner`. */
export function createLearner(
  trainer: Trainer,
  examples: Examples,
  { learningRate, hasTokenIds, onProgress }: LearnerOptions,
): Learner {
  const rows = examples.labels.length;
  const { size, epochs, steps } = budgetFor(rows, hasTokenIds ? 1600 : 400);
  // A fixed prior on the weights is a decay that falls as 1 / rows.
  const shrunk = { learningRate: 0.004, weightDecay: Math.min(4, 2000 / rows) };
  const [slow, usual, regularised] = [SLOW_RUNS, HELD_OUT_RUNS, shrunk].map(
    (run): Hyperparameters => ({ ...run, learningRate: learningRate ?? run.learningRate }),
  );
  const totalSteps = epochs * countBatches({ rows, size }) + fitsFor(rows) * steps;
  let done = 0;
  const advance = (count: number): void => {
    done += count;
    onProgress?.(done, totalSteps);
  };

  return {
    async track(observe, random) {
      let state = trainer.initialState(random.integer(2 ** 31));
      for (let epoch = 0; epoch < epochs; epoch++) {
        const batches = usableBatches({ rows, size }, random);
        const trained = await trainer.train(state, examples, batches, { ...slow, logits: true });
        state = trained.state;
        refuseNonFinite(state.parameters);
        for (const [index, logits] of trained.logits.entries()) observe(batches[index], logits);
        advance(batches.length);
      }
    },
    async fitAndPredict({ training, heldOut, isRegularised, random }) {
      const features = featuresOf(examples, heldOut);
      const count = steps / SNAPSHOTS;
      const mean = new Float32Array(heldOut.length * trainer.classes);
      let state = trainer.initialState(random.integer(2 ** 31));
      for (let snapshot = 0; snapshot < SNAPSHOTS; snapshot++) {
        const places = drawnBatches({ rows: training.length, size, count }, random);
        const batches = Array.from(places, (batch) => batch.map((place) => training[place]));
        ({ state } = await trainer.train(
          state,
          examples,
          batches,
          isRegularised ? regularised : usual,
        ));
        const logits = await trainer.predict(state, features);
        refuseNonFinite(logits);
        for (let at = 0; at < mean.length; at++) mean[at] += logits[at] / SNAPSHOTS;
        advance(batches.length);
      }
      return mean;
    },
  };
}

/** A small table gets enough steps to be learnt, and a large one a bounded number. */
function budgetFor(
  rows: number,
  leastSteps: number,
): { size: number; epochs: number; steps: number } {
  const within = (least: number, most: number, value: number): number =>
    Math.max(least, Math.min(most, Math.round(value)));
  const size = within(32, 256, rows / 200);
  return {
    size,
    epochs: within(5, 30, 300_000 / rows),
    steps: 4 * within(leastSteps / 4, Math.max(300, leastSteps / 4), (4 * rows) / size),
  };
}

function refuseNonFinite(values: Float32Array): void {
  if (values.every(Number.isFinite)) return;
  const message =
    "Training diverged, so no label was judged. Lower the learning rate, or train on this table to find the step and tensor.";
  throw new InputError("diverged", message);
}
