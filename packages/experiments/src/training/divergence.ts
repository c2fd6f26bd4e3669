import type { NonFiniteTensor, TrainingState } from "@evaltrap/trainer";
import type { Run, Stretch } from "../steps.ts";

/** A batch's loss may reach this many times the first batch's, or 1 if that was less. */
const MOST_LOSS_GROWTH = 1e4;

/** The first step at which a run diverged. */
export interface Divergence {
  step: number;
  cause: "non-finite" | "exploding-loss";
  /** What the tensor is. A gradient or an update goes by its parameter's name. */
  kind: NonFiniteTensor["kind"];
  /** The first with a NaN or infinity; for an exploding loss, the one with the largest gradient. */
  tensor: string;
}

export function hasDiverged({ state, losses }: Stretch, firstLoss: number): boolean {
  const limit = MOST_LOSS_GROWTH * Math.max(1, firstLoss);
  const isSound = (loss: number): boolean => Number.isFinite(loss) && loss <= limit;
  return !(losses.every(isSound) && state.parameters.every(Number.isFinite));
}

/** Replays the steps of a group that diverged, one by one, up to the first bad one. */
export async function locateDivergence(
  { trainer, examples, hyperparameters }: Run,
  start: TrainingState,
  batches: readonly Int32Array[],
  firstLoss: number,
): Promise<Divergence> {
  let state = start;
  for (const batch of batches.slice(0, -1)) {
    const next = await trainer.train(state, examples, [batch], hyperparameters);
    if (hasDiverged({ state: next.state, losses: [...next.losses] }, firstLoss)) break;
    state = next.state;
  }
  const [step, batch] = [state.step + 1, batches[state.step - start.step]];
  const nonFinite = await trainer.findNonFinite(state, examples, batch, hyperparameters);
  if (nonFinite) return { step, cause: "non-finite", kind: nonFinite.kind, tensor: nonFinite.name };
  const { gradients } = await trainer.backward(state, examples, batch);
  const sizes = gradients.map(({ values }) => values.reduce((total, x) => total + x * x, 0));
  const { name } = gradients[sizes.indexOf(Math.max(...sizes))];
  return { step, cause: "exploding-loss", kind: "gradient", tensor: name };
}

export function describeDivergence({ step, cause, kind, tensor }: Divergence): string {
  const subject = `the ${kind} ${kind === "gradient" || kind === "update" ? "of " : ""}${tensor}`;
  const event =
    cause === "non-finite"
      ? `${subject} holds NaN or infinity`
      : `the loss grew more than ${MOST_LOSS_GROWTH}-fold, and ${subject} is the largest`;
  return `Training diverged at step ${step}: ${event}.`;
}
