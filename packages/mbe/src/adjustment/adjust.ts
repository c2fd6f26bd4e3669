// Regresses metric and target on the same functions of the controls and correlates the residuals.
// apps/docs/reference/verdict.md states the whole method; keep the two in step.

import { dot, sum } from "@evaltrap/numerics";
import { isConstant, type Variable } from "../variables.ts";
import { initialModel, MIN_RESIDUAL_DF, usableControls } from "./initial-model.ts";
import { type PartialCorrelation, partialCorrelation } from "./partial-correlation.ts";
import { normalScores, uniformScores } from "./scales.ts";
import type { ForwardSelection } from "./selection.ts";
import { requiredColumns } from "./terms.ts";

export type Adjustment =
  | { kind: "too-few-rows"; needed: number }
  | { kind: "constant-target" | "constant-metric" | "target-determined" | "metric-determined" }
  | {
      kind: "tested";
      /** The partial correlation of the ranks, then that of the normal scores. */
      correlations: PartialCorrelation[];
      /** The share of the metric's variance that the controls do not explain: 1 − adjusted R². */
      unexplained: number;
    };

const MIN_ROWS_FOR_LINK_TERMS = 40;
/** Below this value of 1 − R², the residuals are rounding error and cannot be correlated. */
const DETERMINED = 1e-10;
/**
 * To bound the time, a stage of selection adds at most max(columns, CELLS_PER_STAGE / n) columns.
 * The target's stage is shared by all metrics, so it may add more than the stages of each metric.
 */
const STAGE_COLUMNS = { target: 100, metric: 10 };
const CELLS_PER_STAGE = 100_000;

/**
 * Fits the target once, and returns a function that adjusts any metric measured on the same rows.
 * No value may be missing.
 */
export function prepareAdjustment(
  target: Variable,
  givenControls: readonly Variable[],
): (metric: Variable) => Adjustment {
  const size = target.values.length;
  const controls = usableControls(givenControls);
  const needed = 1 + sum(controls.map(requiredColumns)) + MIN_RESIDUAL_DF;
  if (size < needed) return () => ({ kind: "too-few-rows", needed });
  if (isConstant(target)) return () => ({ kind: "constant-target" });

  const { selection: initial, cells, hasCellMeans } = initialModel(controls, size);
  const targetScales = scalesOf(target);
  const isDetermined = (scores: Float64Array): boolean =>
    residualShare({ scores, residual: initial.design.residual(scores) }) < DETERMINED;
  if (targetScales.some(isDetermined)) return () => ({ kind: "target-determined" });

  // Selection leaves a third of the degrees of freedom, and at least 10, to estimate the noise.
  const maxRank = size - Math.max(MIN_RESIDUAL_DF, (size - initial.design.groups.count) / 3);
  const rankLimit = ({ design }: ForwardSelection, columns: number): number =>
    Math.min(maxRank, design.rank + Math.max(columns, CELLS_PER_STAGE / size));
  const targetFits = targetScales.map((scores) =>
    initial.withResponse(scores).select(rankLimit(initial, STAGE_COLUMNS.target)),
  );
  const needsLinkTerms = !hasCellMeans && controls.length > 1 && size >= MIN_ROWS_FOR_LINK_TERMS;

  return (metric) => {
    if (isConstant(metric)) return { kind: "constant-metric" };
    const fits = scalesOf(metric).map((scores, scale) => {
      const fit = targetFits[scale].withResponse(scores);
      fit.select(rankLimit(fit, STAGE_COLUMNS.metric));
      return needsLinkTerms ? fit.selectLinkTerms(rankLimit(fit, STAGE_COLUMNS.metric)) : fit;
    });
    const [targetShare, metricShare] = [0, 1].map((response) =>
      Math.min(...fits.map(({ responses }) => residualShare(responses[response]))),
    );
    if (targetShare < DETERMINED) return { kind: "target-determined" };
    if (metricShare < DETERMINED) return { kind: "metric-determined" };
    return {
      kind: "tested",
      correlations: fits.map(({ design, responses: [y, x] }) =>
        partialCorrelation(x.residual, y.residual, design, hasCellMeans ? undefined : cells),
      ),
      unexplained: (metricShare * size) / fits[0].design.residualDf,
    };
  };
}

/**
 * Ranks and normal scores. A sum of effects on one scale is not a sum on the other, so an error of
 * the model that looks like a link on one of them often does not on both.
 */
function scalesOf({ values }: Variable): Float64Array[] {
  const uniform = uniformScores(values);
  return [uniform, normalScores(uniform)];
}

/** The residual sum of squares over the total, which is 1 − R² for centred scores. */
function residualShare({ scores, residual }: Record<"scores" | "residual", Float64Array>): number {
  return dot(residual, residual) / dot(scores, scores);
}
