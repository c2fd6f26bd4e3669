import type { Finding } from "@evaltrap/diagnostics";
import { RUN_DEFAULTS, type TrainingSettings } from "@evaltrap/experiments";
import type { Random } from "@evaltrap/numerics";
import type { Trainer } from "@evaltrap/trainer";
import { type Dataset, drawSettings } from "./runs.ts";
import { pick } from "./tables.ts";

/** How a run of the false-alarm benchmark differs from the default run on a clean table. */
export interface Condition {
  name: string;
  /** On each table. */
  runs: number;
  table?(clean: Dataset, random: Random): Dataset;
  settings?(random: Random): Partial<TrainingSettings>;
  trainer?(usual: Trainer): Trainer;
  /** For a fault: whether a warning or error names it. */
  isNamedBy?(finding: Finding): boolean;
}

export const CLEAN: Condition = { name: "Default settings", runs: 10 };

export const DRAWN: Condition = { name: "Drawn settings", runs: 5, settings: drawSettings };

export const SHUFFLED: Condition = {
  name: "Shuffled labels",
  runs: 5,
  table: (clean, random) => ({
    ...clean,
    labels: Array.from(random.permutation(clean.labels.length), (row) => clean.labels[row]),
  }),
  isNamedBy: ({ cause }) => cause === "unpredictable",
};

export const FLIPPED: Condition = {
  name: "20% of the labels flipped to another class",
  runs: 5,
  table(clean, random) {
    const classes = [...new Set(clean.labels)];
    const flip = (label: string): string =>
      pick(
        classes.filter((other) => other !== label),
        random,
      );
    return {
      ...clean,
      labels: clean.labels.map((label) => (random.uniform() < 0.2 ? flip(label) : label)),
    };
  },
  isNamedBy: ({ cause }) => cause === "low-margins",
};

export const OTHER_FAULTS: Condition[] = [
  {
    name: "Dead layer: the first layer's biases start at −100",
    runs: 2,
    trainer: (usual) => ({
      ...usual,
      initialState(seed) {
        const state = usual.initialState(seed);
        usual
          .parametersOf(state)
          .find(({ shape }) => shape.length === 1)
          ?.values.fill(-100);
        return state;
      },
    }),
    isNamedBy: ({ code }) => code === "low-plasticity",
  },
  {
    name: "A learning rate 1,000 times the default",
    runs: 2,
    settings: () => ({ learning_rate: 1000 * RUN_DEFAULTS.learning_rate }),
    isNamedBy: ({ code }) => ["diverged", "high-update-ratio", "exploding-gradient"].includes(code),
  },
  {
    name: "No scaling, and an added column of numbers up to 100,000",
    runs: 2,
    table: (clean, random) => ({
      ...clean,
      features: { ...clean.features, amount: clean.labels.map(() => random.uniform(0, 1e5)) },
    }),
    settings: () => ({ scaling: "none" }),
    isNamedBy: ({ code }) => code === "unscaled-features",
  },
];
