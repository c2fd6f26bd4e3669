import { mean, quantiles } from "@evaltrap/numerics";
import { finiteOrNull } from "@evaltrap/outcomes";
import { cellsOf, indicesByKey, isSeed, type Variable } from "../variables.ts";

/** Over the pairs of configurations that differ in one control. Null where there is no such pair. */
export interface SignErrors {
  mean: number | null;
  p90: number | null;
  max: number | null;
}

/** Beyond this many pairs of runs for one control, the measure is left undefined. */
const MOST_PAIRS = 2e6;

/**
 * The robust sign error of Dziugaite et al. (2020), without their weights: for two configurations,
 * the share of pairs of their runs in which metric and target move in opposite directions. A tie in
 * the metric counts half, and one in the target not at all.
 */
export function prepareSignErrors(
  target: Variable,
  controls: readonly Variable[],
): (metric: Variable) => { overall: SignErrors; byControl: Record<string, SignErrors> } {
  const size = target.values.length;
  const settings = controls.filter((control) => !isSeed(control));
  const neighbours = settings.map((free) => {
    const lines = [
      ...indicesByKey(
        cellsOf(
          settings.filter((other) => other !== free),
          size,
        ).codes,
      ).values(),
    ];
    if (lines.reduce((total, { length }) => total + length ** 2 / 2, 0) > MOST_PAIRS) return [];
    return lines.map((rows) =>
      [...indicesByKey(rows.map((row) => free.values[row])).values()].map((places) =>
        places.map((at) => rows[at]),
      ),
    );
  });

  return ({ values }) => {
    function errorOf(first: readonly number[], second: readonly number[]): number[] {
      let [opposed, pairs] = [0, 0];
      for (const one of first) {
        for (const other of second) {
          const direction = Math.sign(target.values[one] - target.values[other]);
          pairs += Math.abs(direction);
          opposed += (Math.abs(direction) - direction * Math.sign(values[one] - values[other])) / 2;
        }
      }
      return pairs > 0 ? [opposed / pairs] : [];
    }
    const errors = neighbours.map((lines) =>
      lines.flatMap((line) =>
        line.flatMap((first, at) => line.slice(at + 1).flatMap((second) => errorOf(first, second))),
      ),
    );
    return {
      overall: summaryOf(errors.flat()),
      byControl: Object.fromEntries(settings.map(({ name }, at) => [name, summaryOf(errors[at])])),
    };
  };
}

function summaryOf(errors: readonly number[]): SignErrors {
  const [p90, max] = errors.length > 0 ? quantiles(errors, [0.9, 1]) : [null, null];
  return { mean: finiteOrNull(mean(errors)), p90, max };
}
