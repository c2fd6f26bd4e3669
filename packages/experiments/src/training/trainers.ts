import { widthOf } from "@evaltrap/features";
import { InputError, listSome, quoted } from "@evaltrap/outcomes";
import {
  createMlp,
  createTrainer,
  type Model,
  type Trainer,
  type TrainerOptions,
} from "@evaltrap/trainer";
import type { PreparedData } from "../prepare.ts";
import type { RunSettings } from "../settings.ts";

export type RuntimeOptions = Pick<TrainerOptions, "backend" | "threads">;
type Architecture = Pick<RunSettings, "hidden" | "optimizer">;

/** Compiles the data's own model, or else an MLP. */
export async function trainerFor(
  { encoding, model }: PreparedData,
  { hidden, optimizer }: Architecture,
  runtime: RuntimeOptions = {},
): Promise<Trainer> {
  const classes = encoding.classes.length;
  const network = model ?? createMlp({ features: widthOf(encoding.features), hidden, classes });
  const trainer = await createTrainer(network, { ...runtime, optimizer });
  if (trainer.classes === classes) return trainer;
  await trainer.release();
  const message = `The model tells ${trainer.classes} classes apart, but column ${quoted(encoding.label)} has ${classes}: ${listSome(encoding.classes.map(quoted))}. Export the model with ${classes} outputs.`;
  throw new InputError("model-mismatch", message);
}

export interface TrainerCache {
  /** The previous trainer if it fits. Otherwise that one is released, and a new one compiled. */
  get(data: PreparedData, settings: Architecture): Promise<Trainer>;
  release(): Promise<void>;
}

/** Saves compiling a model again for each of many runs, one after another. */
export function createTrainerCache(runtime: RuntimeOptions = {}): TrainerCache {
  let held: { key: string; model?: Model; trainer: Trainer } | undefined;
  const release = async (): Promise<void> => {
    await held?.trainer.release();
    held = undefined;
  };
  return {
    release,
    async get(data, settings) {
      const { model, encoding } = data;
      const { hidden, optimizer } = settings;
      const key = [widthOf(encoding.features), encoding.classes.length, optimizer, hidden].join();
      if (held?.key === key && held.model === model) return held.trainer;
      await release();
      held = { key, model, trainer: await trainerFor(data, settings, runtime) };
      return held.trainer;
    },
  };
}
