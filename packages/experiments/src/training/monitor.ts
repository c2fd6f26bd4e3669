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
  type RunFinding,
} from "@evaltrap/diagnostics";
import { quoted } from "@evaltrap/outcomes";
import { type Encoding, widthOf } from "../data/encoding.ts";
import type { Plan } from "./plan.ts";

const MEASUREMENTS = 50;

/** The instruments of a run, and each training example's area under the margin. */
export function watchRun(plan: Plan, epochs: number): { monitor: Monitor; aum(): Float64Array } {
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

/** The monitor numbers classes and features, and advises those who write the loop themselves. */
export function forTableUsers(finding: RunFinding, { classes, features }: Encoding): RunFinding {
  const { code, instrument, message, advice } = finding;
  switch (code) {
    case "not-measured":
      return {
        ...finding,
        advice:
          instrument === "plasticity"
            ? "It needs a model with a hidden activation function."
            : "It needs batches of two or more rows.",
      };
    case "class-imbalance":
      return {
        ...finding,
        message: message.replace(/(?<=^Class )\d+/, (index) => quoted(classes[Number(index)])),
        advice:
          "Judge by the report's result for each class, not by accuracy, and add rows of the rarer ones.",
      };
    case "unscaled-features": {
      const columns = features.flatMap((each) =>
        new Array<string>(widthOf([each])).fill(each.column),
      );
      return {
        ...finding,
        message: message.replace(
          /feature (\d+)/g,
          (_, at) => `column ${quoted(columns[Number(at)])}`,
        ),
      };
    }
    case "noisy-labels":
      return {
        ...finding,
        advice: advice.replace(
          "Read the rows with the lowest scores. If their labels",
          "Read the rows that the report lists, or run evaltrap labels. If their labels",
        ),
      };
    default:
      return finding;
  }
}
