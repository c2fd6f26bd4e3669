import { InputError } from "@evaltrap/outcomes";
import { checkFilled, checkTensor, product } from "../../checks.ts";
import type { Activation } from "../../observation.ts";
import type { LayerSummary } from "../../summaries.ts";
import { countNonFinite } from "../../vectors.ts";
import { singularValuesOf } from "./effective-rank.ts";

export function summariseLayer(name: string, activation: Activation): LayerSummary {
  const { data, shape } = activation;
  checkTensor(name, activation);
  checkFilled(name, data);
  const axis = unitAxisOf(name, activation);
  const units = shape[axis];
  const rows = data.length / units;
  const nonFiniteCount = countNonFinite(data);
  const { peaks, centred } = centreUnits(data, units, product(shape.slice(axis + 1)));
  const singularValues = nonFiniteCount > 0 ? [] : singularValuesOf(centred, Math.min(rows, units));
  return { name, rows, nonFiniteCount, peaks, singularValues };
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
