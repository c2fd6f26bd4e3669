import { finiteOrNull, InputError } from "@evaltrap/outcomes";
import * as z from "zod/mini";
import { checkWhole, checkWithin } from "../../checks.ts";
import { brief, type Judgement } from "../../finding.ts";
import { defineInstrument, type Instrument } from "../../instrument.ts";
import type { Signal, Signals } from "../../observation.ts";
import { withDefaults } from "../../settings.ts";
import { nonFiniteGradient } from "../../slices.ts";
import {
  fromAccumulation,
  fromExampleNorms,
  fromGram,
  fromSlices,
  type NoiseEstimate,
} from "./estimates.ts";
import { addToRatio, emptyRatio, fiellerInterval, type MovingRatio } from "./moving-ratio.ts";

/** A batch within this factor of the noise scale is well sized. */
const REGIME_FACTOR = 4;

export interface GradientNoiseScaleOptions {
  /** The signal to estimate from; the last two also need `gradients`. Default `slices`. */
  from?: "slices" | "exampleSquaredNorms" | "accumulation";
  /** Of both moving averages. Default 0.95. Use 1, a plain mean, while the parameters stand still. */
  decay?: number;
  /** The batch size to advise on. By default, the rows of the latest measurement. */
  batchSize?: number;
}

export interface NoiseScaleReading {
  measurements: number;
  batch_size: number;
  /** The moving average of tr Σ. */
  noise: number | null;
  /** The moving average of ‖G‖². Being unbiased, it can be negative. */
  signal: number | null;
  /** noise / signal, in rows; null with a `reason`. */
  noise_scale: number | null;
  reason: "non-finite-gradient" | "zero-gradient" | "signal-not-positive" | null;
  /** Fieller's 90% interval, from two measurements on. A null upper end is unbounded. */
  interval: [low: number, high: number | null] | null;
  /** `undetermined` unless the whole interval lies in one regime. */
  regime: "under-batched" | "well-batched" | "over-batched" | "undetermined";
}

interface State {
  ratio: MovingRatio;
  /** Of the latest measurement; 0 before any. */
  rows: number;
  is_finite: boolean;
}

/** tr Σ / ‖G‖² (McCandlish et al. 2018): the batch size past which more rows buy little. */
export function gradientNoiseScale(
  options: GradientNoiseScaleOptions = {},
): Instrument<NoiseScaleReading> {
  const { from, decay, batchSize } = withDefaults(options, { from: "slices", decay: 0.95 }, [
    "batchSize",
  ]);
  if (batchSize !== undefined) checkWhole("batchSize", batchSize, 1);
  checkWithin("decay", decay, 0, 1);
  const { needs, estimate } = methodOf(from);
  const state: State = { ratio: emptyRatio(), rows: 0, is_finite: true };

  function record({ noise, signal, rows }: NoiseEstimate): void {
    const next = addToRatio(state.ratio, noise, signal, decay);
    state.rows = rows;
    state.is_finite = Object.values(next).every(Number.isFinite);
    if (state.is_finite) state.ratio = next;
  }

  return defineInstrument({
    name: "gradient_noise_scale",
    needs,
    state,
    savedFields: {
      ratio: z.object(Object.fromEntries(Object.keys(state.ratio).map((key) => [key, z.number()]))),
      rows: z.number(),
      is_finite: z.boolean(),
    },
    observe: (observation) => record(estimate(observation)),
    summarised: { signal: "slices", observe: (slices) => record(fromGram(slices)) },
    read: () => (state.rows === 0 ? null : read(state, batchSize ?? state.rows)),
    judge,
    summarise: (reading) => ({
      gns: reading?.noise_scale,
      gns_low: reading?.interval?.[0],
      gns_high: reading?.interval?.[1],
      gns_noise: reading?.noise,
      gns_signal: reading?.signal,
    }),
  });
}

function methodOf(from: string): { needs: Signal[]; estimate(signals: Signals): NoiseEstimate } {
  switch (from) {
    case "slices":
      return { needs: [from], estimate: ({ slices }) => fromSlices(slices) };
    case "exampleSquaredNorms":
      return {
        needs: [from, "gradients"],
        estimate: (signals) => fromExampleNorms(signals[from], signals.gradients),
      };
    case "accumulation":
      return {
        needs: [from, "gradients"],
        estimate: (signals) => fromAccumulation(signals[from], signals.gradients),
      };
    default:
      throw new InputError(
        "bad-value",
        `from must be "slices", "exampleSquaredNorms" or "accumulation", not "${from}".`,
      );
  }
}

function read({ ratio, is_finite }: State, batchSize: number): NoiseScaleReading {
  const { count, top: noise, bottom: signal } = ratio;
  const scale = signal > 0 ? finiteOrNull(Math.max(noise, 0) / signal) : null;
  const unanswered: NoiseScaleReading = {
    measurements: count,
    batch_size: batchSize,
    noise: count > 0 ? noise : null,
    signal: count > 0 ? signal : null,
    noise_scale: null,
    reason: null,
    interval: null,
    regime: "undetermined",
  };
  if (!is_finite) return { ...unanswered, reason: "non-finite-gradient" };
  if (noise === 0 && signal === 0) return { ...unanswered, reason: "zero-gradient" };
  const interval = fiellerInterval(ratio);
  return {
    ...unanswered,
    noise_scale: scale,
    reason: scale === null ? "signal-not-positive" : null,
    interval,
    regime: regimeOf(interval, batchSize),
  };
}

function regimeOf(
  interval: NoiseScaleReading["interval"],
  batchSize: number,
): NoiseScaleReading["regime"] {
  const [low, high] = [interval?.[0] ?? 0, interval?.[1] ?? Infinity];
  const [least, most] = [batchSize / REGIME_FACTOR, batchSize * REGIME_FACTOR];
  if (low > most) return "under-batched";
  if (high < least) return "over-batched";
  return low >= least && high <= most ? "well-batched" : "undetermined";
}

function judge({ reason, regime, interval, batch_size }: NoiseScaleReading): Judgement[] {
  if (reason === "non-finite-gradient") return [nonFiniteGradient()];
  const [low, high] = [interval?.[0] ?? 0, interval?.[1] ?? Infinity];
  if (regime === "under-batched") {
    return [
      {
        code: regime,
        severity: "info",
        value: low,
        threshold: batch_size * REGIME_FACTOR,
        message: `The noise scale is at least ${brief(low)} rows, and a batch has ${batch_size}.`,
        advice: "A larger batch, or a lower rate, would make each step less noisy.",
      },
    ];
  }
  if (regime !== "over-batched") return [];
  return [
    {
      code: regime,
      severity: "info",
      value: high,
      threshold: batch_size / REGIME_FACTOR,
      message: `The noise scale is at most ${brief(high)} rows, and a batch has ${batch_size}.`,
      advice: "A smaller batch would make nearly the same progress a step for less work.",
    },
  ];
}
