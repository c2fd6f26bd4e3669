import {
  areaUnderMargin,
  batchInspection,
  createMonitor,
  el2n,
  forgetting,
  gradientConfusion,
  gradientHealth,
  gradientNoiseScale,
  type Monitor,
  plasticity,
} from "@evaltrap/diagnostics";
import type { Plan } from "./plan.ts";

const MEASUREMENTS = 50;

/**
 * The monitor of every run of `train`, and so of every sweep and benchmark. `trainEpochs` gives it
 * the validation loss. `aum` returns each training example's area under the margin.
 */
export function standardMonitor(
  plan: Plan,
  epochs: number,
): { monitor: Monitor; aum(): Float64Array } {
  const { stepsPerEpoch, trainer } = plan;
  const examples = plan.examples.labels.length;
  const margins = areaUnderMargin({ examples });
  const instruments = [
    batchInspection({ classes: trainer.classes }),
    gradientHealth(),
    gradientNoiseScale(),
    gradientConfusion(),
    plasticity(),
    margins,
    el2n({ examples }),
    forgetting({ examples }),
  ];
  const at = Array.from({ length: MEASUREMENTS }, (_, index) => {
    const step = 1 + Math.round((index * (stepsPerEpoch * epochs - 1)) / (MEASUREMENTS - 1));
    // An epoch's last batch may be too short to judge by.
    return stepsPerEpoch > 1 && step % stepsPerEpoch === 0 ? step - 1 : step;
  });
  const monitor = createMonitor(instruments, { at, schedules: { batch_inspection: { at: [1] } } });
  return { monitor, aum: margins.scores };
}
