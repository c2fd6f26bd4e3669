import { bestClass } from "@evaltrap/features";
import type { Examples, Trainer, TrainingState } from "@evaltrap/trainer";
import { weightedLoss } from "./class-weights.ts";

export interface Performance {
  loss: number;
  accuracy: number;
}

export async function performanceOn(
  trainer: Trainer,
  state: TrainingState,
  examples: Examples,
  classWeights?: readonly number[],
): Promise<Performance> {
  const { logits, loss: plainLoss } = await trainer.evaluate(state, examples);
  const { labels } = examples;
  const loss = classWeights ? weightedLoss(logits, labels, classWeights) : plainLoss;
  const right = labels.filter((label, row) => label === bestClass(logits, row, trainer.classes));
  return { loss, accuracy: Number.isNaN(loss) ? Number.NaN : right.length / labels.length };
}
