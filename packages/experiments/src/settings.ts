import type { DataSettings } from "@evaltrap/features";
import { didYouMean, InputError } from "@evaltrap/outcomes";
import * as z from "zod/mini";

export interface RunSettings {
  /** The widths of the MLP's hidden layers. Not used with a model of the user's own. */
  hidden: readonly number[];
  optimizer: "adamw" | "sgd";
  learning_rate: number;
  weight_decay: number;
  epochs: number;
  batch_size: number;
  /** Stop when the validation loss stops falling, and keep the best epoch's weights. */
  early_stopping: boolean;
  /** Early stopping waits at most this many epochs for a new best. */
  patience: number;
  /** The share of the training rows whose label is moved to another class, on purpose. */
  label_noise: number;
  /** Draws the first weights, the order of the rows, dropout and label noise. */
  seed: number;
  /** Which epoch's weights to keep: `best` has the lowest validation loss. Absent means `last`, unless the run stops early. */
  keep?: "last" | "best";
  /** With `patience`, only that stops a run early. Absent means `forecast`: it also stops once little gain is forecast. */
  stop_rule?: "patience" | "forecast";
  /** By class, 1 unless given. `balanced` gives every class the same total weight. */
  class_weights?: "balanced" | Readonly<Record<string, number>>;
}

export type TrainingSettings = DataSettings & RunSettings;

export const DATA_DEFAULTS: Omit<DataSettings, "label"> = {
  id: null,
  columns: null,
  ignore: [],
  scaling: "standard",
  validation_share: 0.2,
  split_seed: 0,
};

export const RUN_DEFAULTS: RunSettings = {
  hidden: [64, 64],
  optimizer: "adamw",
  learning_rate: 0.002,
  weight_decay: 0.01,
  epochs: 30,
  batch_size: 32,
  early_stopping: false,
  patience: 10,
  label_noise: 0,
  seed: 0,
};

/** What `train` and `labels` add to the defaults. Grids and library calls go without, so their hashes stay the same. */
export const COMMAND_DEFAULTS: Pick<TrainingSettings, "encoding" | "keep"> = {
  encoding: "full",
  keep: "best",
};

/** The settings without a default. One that is absent changes no id, hash or ledger column. */
export const OPTIONAL_SETTINGS: Record<"data" | "run", readonly (keyof TrainingSettings)[]> = {
  data: ["encoding", "as_classes", "validation_group", "validation_time"],
  run: ["keep", "stop_rule", "class_weights"],
};

/** What a setting must be, in words and as a schema. */
type Rule = readonly [expected: string, schema: z.ZodMiniType];

function rules(): Record<keyof TrainingSettings, Rule> {
  const [name, positive] = [z.string().check(z.minLength(1)), z.int().check(z.gte(1))];
  const count: Rule = ["a whole number from 1", positive];
  const seed: Rule = ["a whole number from 0", z.int().check(z.gte(0))];
  const share: Rule = ["a share from 0 to below 1", z.number().check(z.gte(0), z.lt(1))];
  const names = "a list of column names";
  return {
    label: ["a column name", name],
    id: ["a column name", z.nullable(name)],
    columns: [names, z.nullable(z.array(name))],
    ignore: [names, z.array(name)],
    scaling: ['"standard" or "none"', z.enum(["standard", "none"])],
    validation_share: share,
    split_seed: seed,
    hidden: ["a list of layer widths, such as [64, 64]", z.array(positive)],
    optimizer: ['"adamw" or "sgd"', z.enum(["adamw", "sgd"])],
    learning_rate: ["a number above 0", z.number().check(z.gt(0))],
    weight_decay: ["a number from 0", z.number().check(z.gte(0))],
    epochs: count,
    batch_size: count,
    early_stopping: ["true or false", z.boolean()],
    patience: count,
    label_noise: share,
    seed,
    encoding: ['"basic" or "full"', z.enum(["basic", "full"])],
    as_classes: ["true or false", z.boolean()],
    validation_group: ["a column name", name],
    validation_time: ["a column name", name],
    keep: ['"last" or "best"', z.enum(["last", "best"])],
    stop_rule: ['"patience" or "forecast"', z.enum(["patience", "forecast"])],
    class_weights: [
      '"balanced", or a weight above 0 for some classes',
      z.union([z.literal("balanced"), z.record(z.string(), z.number().check(z.gt(0)))]),
    ],
  };
}

// A sweep checks the settings of every run, so the schemas are built once, on first use.
let known: Map<string, Rule> | undefined;

/** The given settings laid over the defaults. A misspelt key or a bad value is an `InputError`. */
export function trainingSettings(given: Readonly<Record<string, unknown>>): TrainingSettings {
  known ??= new Map(Object.entries(rules()));
  const settings = {
    label: undefined,
    ...DATA_DEFAULTS,
    ...RUN_DEFAULTS,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
  for (const [key, value] of Object.entries(settings)) {
    const [expected, schema] = known.get(key) ?? [];
    if (!schema) {
      const hint = didYouMean(key, [...known.keys()]) || ` Use ${[...known.keys()].join(", ")}.`;
      throw new InputError("unknown-setting", `There is no setting "${key}".${hint}`);
    }
    if (schema.safeParse(value).success) continue;
    const found = JSON.stringify(value) ?? "missing";
    throw new InputError("bad-setting", `The setting ${key} is ${found}. Give ${expected}.`);
  }
  if (settings.early_stopping && settings.validation_share === 0) {
    throw new InputError("bad-setting", "Early stopping needs a validation share above 0.");
  }
  if ("validation_group" in settings && "validation_time" in settings) {
    throw new InputError("bad-setting", "Hold rows out by group or by time, not by both.");
  }
  return settings as unknown as TrainingSettings;
}
