import { mean } from "@evaltrap/numerics";
import { finiteOrNull, InputError } from "@evaltrap/outcomes";
import * as z from "zod/mini";
import { checkFilled, checkTensor, emptyError, product } from "../../checks.ts";
import { brief, type Judgement, percent } from "../../finding.ts";
import { defineInstrument, type Instrument } from "../../instrument.ts";
import type { Activation } from "../../observation.ts";
import { savedNumber } from "../../saved-state.ts";
import { withDefaults } from "../../settings.ts";
import { countNonFinite } from "../../vectors.ts";
import { effectiveRank } from "./effective-rank.ts";

export interface PlasticityOptions {
  /** A unit whose magnitude stays below this over the batch is dormant. Default 1e-3. */
  dormantActivation?: number;
  /** A layer that scores below this is critical. Default 0.3. */
  criticalScore?: number;
}

/** The last three figures are null for a layer with a non-finite value or a single row. */
export interface LayerPlasticity {
  name: string;
  /** Every position on the axes other than the units' is a row. */
  rows: number;
  units: number;
  non_finite_count: number;
  dormant_share: number | null;
  /** Of the centred activations, as a share of min(rows − 1, units), the most it can be. */
  effective_rank: number | null;
  /** √((1 − dormant share) · effective rank). */
  score: number | null;
}

export interface PlasticityReading {
  /** The geometric mean of the layers' scores; null if any is. */
  score: number | null;
  layers: LayerPlasticity[];
}

/** How much of each layer still responds to the data (after Dohare et al. 2024). */
export function plasticity(options: PlasticityOptions = {}): Instrument<PlasticityReading> {
  const { dormantActivation, criticalScore } = withDefaults(options, {
    dormantActivation: 1e-3,
    criticalScore: 0.3,
  });
  const state: { latest: PlasticityReading | null } = { latest: null };

  return defineInstrument({
    name: "plasticity",
    needs: ["activations"],
    state,
    savedFields: {
      latest: z.nullable(
        z.object({
          score: savedNumber,
          layers: z.array(z.object({ name: z.string(), score: savedNumber })),
        }),
      ),
    },
    observe({ activations }) {
      const layers = Object.entries(activations).map(([name, activation]) =>
        measureLayer(name, activation, dormantActivation),
      );
      if (layers.length === 0) throw emptyError("activations");
      const score = product(layers.map(({ score }) => (score ?? NaN) ** (1 / layers.length)));
      state.latest = { score: finiteOrNull(score), layers };
    },
    read: () => state.latest,
    judge: ({ layers }) => layers.flatMap((layer) => [...judgeLayer(layer, criticalScore)]),
    summarise(reading) {
      const overLayers = (key: "dormant_share" | "effective_rank"): number | null =>
        reading && finiteOrNull(mean(reading.layers.map((layer) => layer[key] ?? NaN)));
      return {
        plasticity_score: reading?.score,
        dormant_share: overLayers("dormant_share"),
        effective_rank: overLayers("effective_rank"),
      };
    },
  });
}

function measureLayer(name: string, activation: Activation, dormantBelow: number): LayerPlasticity {
  const { data, shape } = activation;
  checkTensor(name, activation);
  checkFilled(name, data);
  const axis = unitAxisOf(name, activation);
  const units = shape[axis];
  const rows = data.length / units;
  const layer = { name, rows, units, non_finite_count: countNonFinite(data) };
  if (layer.non_finite_count > 0 || rows < 2) {
    return { ...layer, dormant_share: null, effective_rank: null, score: null };
  }

  const { peaks, centred } = centreUnits(data, units, product(shape.slice(axis + 1)));
  const dormant = peaks.filter((peak) => peak < dormantBelow).length / units;
  const rank = Math.min(
    1,
    effectiveRank(centred, Math.min(rows, units)) / Math.min(rows - 1, units),
  );
  const score = Math.sqrt((1 - dormant) * rank);
  return { ...layer, dormant_share: dormant, effective_rank: rank, score };
}

function unitAxisOf(name: string, { shape, unitAxis }: Activation): number {
  const axis = unitAxis ?? (shape.length === 2 ? 1 : NaN);
  if (Number.isInteger(axis) && shape.at(axis) !== undefined) {
    return (axis + shape.length) % shape.length;
  }
  throw new InputError(
    "bad-unit-axis",
    `"${name}" has shape [${shape.join(", ")}], so unitAxis must name the axis that counts its units: -1 for [batch, time, width], 1 for [batch, channels, height, width].`,
  );
}

/**
 * Each unit's largest magnitude, and the matrix less each unit's mean. It is laid out as vectors
 * along its longer side, so that their Gram matrix is the smaller of the two.
 */
function centreUnits(
  data: Activation["data"],
  units: number,
  inner: number,
): { peaks: Float64Array; centred: Float64Array } {
  const rows = data.length / units;
  const [rowStride, unitStride] = rows < units ? [units, 1] : [1, rows];
  const peaks = new Float64Array(units);
  const centred = new Float64Array(data.length);
  const column = new Float64Array(rows);
  for (let unit = 0; unit < units; unit++) {
    let row = 0;
    let total = 0;
    let peak = 0;
    // Measured from the first value, a constant unit centres to exact zeros.
    const origin = data[unit * inner];
    for (let start = unit * inner; start < data.length; start += units * inner) {
      for (let index = start; index < start + inner; index++) {
        peak = Math.max(peak, Math.abs(data[index]));
        column[row] = data[index] - origin;
        total += column[row++];
      }
    }
    peaks[unit] = peak;
    const centre = total / rows;
    for (row = 0; row < rows; row++) {
      centred[row * rowStride + unit * unitStride] = column[row] - centre;
    }
  }
  return { peaks, centred };
}

function* judgeLayer(layer: LayerPlasticity, criticalScore: number): Iterable<Judgement> {
  const { name: subject, score, dormant_share, effective_rank } = layer;
  if (layer.non_finite_count > 0) {
    yield {
      code: "non-finite-activation",
      severity: "error",
      subject,
      value: layer.non_finite_count,
      message: `The output of "${subject}" is NaN or infinite.`,
      advice: "Check the inputs and parameters of the first layer where this happens.",
    };
  } else if (score === null || dormant_share === null || effective_rank === null) {
    yield {
      code: "too-few-rows",
      severity: "info",
      subject,
      value: layer.rows,
      threshold: 2,
      message: `One row of "${subject}" has no rank to measure.`,
      advice: "Pass the activations of a whole batch.",
    };
  } else if (score < criticalScore) {
    // A healthy classifier narrows its deep layers to a few directions, but not to a single one.
    const directions = effective_rank * Math.min(layer.rows - 1, layer.units);
    const isNarrowOnly = dormant_share < 0.5 && directions >= 1.5;
    yield {
      code: "low-plasticity",
      severity: isNarrowOnly ? "info" : "warning",
      subject,
      value: score,
      threshold: criticalScore,
      message: `"${subject}" scores ${brief(score)}: ${percent(dormant_share)} of its units are dormant, and it uses ${percent(effective_rank)} of its rank.`,
      advice: isNarrowOnly
        ? "This is usual with few classes or features. If training has stalled, lower the rate."
        : "Lower the rate, reinitialise the dormant units, or use a leaky activation.",
    };
  }
}
