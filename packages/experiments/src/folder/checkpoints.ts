import type { OwnedFolder } from "@evaltrap/files";
import { InputError } from "@evaltrap/outcomes";
import * as z from "zod/mini";
import type { Checkpoint } from "../training/epochs.ts";
import { START_AGAIN } from "./claim.ts";
import { differenceOf, type RunIdentity } from "./identity.ts";
import { recall, store } from "./stored.ts";

interface StoredCheckpoint extends Checkpoint {
  /** The run that saved it. A checkpoint without one is taken to be its folder's. */
  run?: RunIdentity;
}

/** Reads and writes one checkpoint file of a run, and never resumes from another run's. */
export function checkpointFile(
  folder: OwnedFolder,
  name: string,
  run: RunIdentity,
): { saved?: Checkpoint; save(checkpoint: Checkpoint): Promise<void> } {
  const path = folder.path(name);
  const shape = z.object({ state: z.object({ step: z.number() }), history: z.array(z.unknown()) });
  const saved = recall<StoredCheckpoint>(path, shape, START_AGAIN);
  const difference = saved?.run && differenceOf(saved.run, run);
  if (difference) {
    const message = `${path} was saved by another run, with ${difference}. ${START_AGAIN}`;
    throw new InputError("other-run", message);
  }
  return { saved, save: (checkpoint) => store(folder, name, { ...checkpoint, run }) };
}
