import { bestClass } from "@evaltrap/features";
import type { Examples, Trainer, TrainingState } from "@evaltrap/trainer";

export interface Performance {
  loss: number;
  accuracy: number;
}

export async function performanceOn(
  trainer: Trainer,
  state: TrainingState,
  examples: Examples,
): Promise<Performance> {
  const { logits, loss } = await trainer.evaluate(state, examples);
  const { labels } = examples;
  const right = labels.filter((label, row) => label === bestClass(logits, row, trainer.classes));
  return { loss, accuracy: Number.isNaN(loss) ? Number.NaN : right.length / labels.length };
}
