import { finiteOrNull, InputError } from "@evaltrap/outcomes";
import * as z from "zod/mini";
import { checkWhole } from "../../checks.ts";
import { brief, type Judgement } from "../../finding.ts";
import { defineInstrument, type Instrument } from "../../instrument.ts";
import { savedNumber } from "../../saved-state.ts";
import { withDefaults } from "../../settings.ts";
import { type Forecast, forecastGain } from "./loss-curves.ts";

const FEWEST_TO_FIT = 8;
const MOST_TO_FIT = 20;

export interface EarlyStoppingOptions {
  /** Stop after this many evaluations without a new best. Default 10. */
  patience?: number;
  /** How many evaluations ahead the gain is forecast. Default 10. */
  horizon?: number;
  /** A gain below this share of the best loss is not worth the steps. Default 0.01. */
  tolerance?: number;
}

export interface EarlyStoppingReading {
  /** The latest validation loss; null if it was not finite. */
  loss: number | null;
  best_loss: number | null;
  /** The step whose parameters to keep. */
  best_step: number | null;
  evaluations_since_best: number;
  /** The gain over the horizon; null before eight finite evaluations. */
  forecast: Forecast | null;
  /** Why to stop now; null to go on. */
  stop: "converged" | "out-of-patience" | "non-finite-loss" | null;
}

interface State {
  /** The latest finite evaluations. */
  steps: number[];
  losses: number[];
  first_loss: number | null;
  latest: Omit<EarlyStoppingReading, "forecast" | "stop"> | null;
}

/** Says when more training is unlikely to lower the validation loss. It stops nothing itself. */
export function earlyStopping(
  options: EarlyStoppingOptions = {},
): Instrument<EarlyStoppingReading> {
  const settings = withDefaults(options, { patience: 10, horizon: 10, tolerance: 0.01 });
  checkWhole("patience", settings.patience, 1);
  checkWhole("horizon", settings.horizon, 1);
  const state: State = { steps: [], losses: [], first_loss: null, latest: null };
  // The fit is costly, so it waits until it is read, and is kept until the losses change.
  let fitted: { losses: number[]; forecast: Forecast } | undefined;

  function forecast(): Forecast | null {
    const { steps, losses } = state;
    if (steps.length < FEWEST_TO_FIT) return null;
    if (fitted?.losses !== losses) {
      const last = steps[steps.length - 1];
      const spacing = (last - steps[0]) / (steps.length - 1);
      fitted = { losses, forecast: forecastGain(steps, losses, last + settings.horizon * spacing) };
    }
    return fitted.forecast;
  }

  return defineInstrument({
    name: "early_stopping",
    needs: ["validationLoss"],
    cadence: "when-given",
    state,
    savedFields: {
      steps: z.array(z.number()),
      losses: z.array(z.number()),
      first_loss: savedNumber,
      latest: z.nullable(
        z.object({ loss: savedNumber, best_loss: savedNumber, evaluations_since_best: z.number() }),
      ),
    },
    observe({ step, validationLoss }) {
      checkEvaluation(step, validationLoss, state.steps.at(-1) ?? 0);
      const loss = finiteOrNull(validationLoss);
      const { best_loss = null, best_step = null, evaluations_since_best = 0 } = state.latest ?? {};
      state.latest =
        loss !== null && loss < (best_loss ?? Infinity)
          ? { loss, best_loss: loss, best_step: step, evaluations_since_best: 0 }
          : { loss, best_loss, best_step, evaluations_since_best: evaluations_since_best + 1 };
      if (loss === null) return;
      state.first_loss ??= loss;
      state.steps = [...state.steps, step].slice(-MOST_TO_FIT);
      state.losses = [...state.losses, loss].slice(-MOST_TO_FIT);
    },
    read: () => read(state, forecast(), settings),
    judge: (reading) => judge(reading, settings),
    summarise: (reading) => ({
      validation_loss: reading?.loss,
      best_validation_loss: reading?.best_loss,
      best_step: reading?.best_step,
      forecast_gain: reading?.forecast?.gain,
    }),
  });
}

type Settings = Required<EarlyStoppingOptions>;

function checkEvaluation(step: number, loss: number, previousStep: number): void {
  if (typeof loss !== "number") {
    throw new InputError("not-numbers", `validationLoss must be a number, not a ${typeof loss}.`);
  }
  if (step <= previousStep) {
    throw new InputError(
      "steps-out-of-order",
      `A validation loss for step ${step} follows one for step ${previousStep}. Count steps across epochs.`,
    );
  }
}

function read(
  state: State,
  forecast: Forecast | null,
  settings: Settings,
): EarlyStoppingReading | null {
  const { first_loss, latest } = state;
  if (latest === null) return null;
  if (latest.loss === null || latest.best_loss === null || first_loss === null) {
    return { ...latest, forecast: null, stop: "non-finite-loss" };
  }
  const leastGain = settings.tolerance * Math.abs(latest.best_loss);
  // A flat curve counts as converged only after it has fallen. Before that, it is a slow start.
  const hasFallen = first_loss - latest.best_loss > 5 * leastGain;
  if (forecast && hasFallen && forecast.interval[1] < leastGain) {
    return { ...latest, forecast, stop: "converged" };
  }
  const isOutOfPatience = latest.evaluations_since_best >= settings.patience;
  return { ...latest, forecast, stop: isOutOfPatience ? "out-of-patience" : null };
}

function judge(reading: EarlyStoppingReading, settings: Settings): Judgement[] {
  const { stop: code, forecast, best_step, best_loss } = reading;
  const advice = `Stop, and keep the parameters of step ${best_step}.`;
  if (code === "non-finite-loss") {
    return [
      {
        code,
        severity: "error",
        message: "The validation loss is NaN or infinite.",
        advice: "Check the validation rows for missing values, and the parameters for divergence.",
      },
    ];
  }
  if (code === "out-of-patience") {
    const value = reading.evaluations_since_best;
    const message = `The validation loss has set no new best in ${value} evaluations.`;
    return [{ code, severity: "info", value, threshold: settings.patience, message, advice }];
  }
  if (code === null || forecast === null || best_loss === null) return [];
  const [value, threshold] = [forecast.interval[1], settings.tolerance * Math.abs(best_loss)];
  const message = `The next ${settings.horizon} evaluations are unlikely to lower the loss by ${brief(threshold)}.`;
  return [{ code, severity: "info", value, threshold, message, advice }];
}
