import { dot, projectOut } from "@evaltrap/numerics";
import type { Levels } from "../variables.ts";
import { bestBlock } from "./blocks.ts";
import {
  type Axis,
  axisOf,
  type Candidates,
  type CandidateTerm,
  stepCandidates,
  termCandidates,
} from "./candidates.ts";
import type { Design } from "./design.ts";
import {
  BASE_THRESHOLD,
  excessOf,
  likelihoodRatio,
  type Response,
  statisticWeights,
  stepThreshold,
  thresholdReduction,
} from "./entry-rule.ts";
import { polynomials, times, uniformScores } from "./scales.ts";

/** This many selected steps, the first ones, get nested steps as further candidates. */
const MAX_SPLITS = 4;
const LINK_DEGREE = { required: 2, max: 8 };

/** A family of candidates, with what is needed to score them against the current design. */
interface Pool {
  candidates: Candidates;
  /** Each candidate's sum of squares after regressing it on the design. */
  residualSquares: Float64Array;
  /** For each response, the dot product of its residual with each candidate. */
  dots: Float64Array[];
}

interface Choice {
  pool: Pool;
  index: number;
  statistic: number;
}

/**
 * Forward selection of the functions of the controls on which the responses still depend. All
 * responses share one design, so a term that is chosen for one is removed from both.
 */
export class ForwardSelection {
  readonly design: Design;
  /** The target, then the metric once it has joined. */
  readonly responses: Response[] = [];
  /** The numeric controls. */
  private readonly axes: readonly Axis[];
  private pools: Pool[] = [];
  private stepCount = 0;
  /** The total by which the selected terms, but for simple ones, exceeded their entry thresholds. */
  private totalExcess = 0;

  private constructor(design: Design, axes: readonly Axis[]) {
    this.design = design;
    this.axes = axes;
  }

  /** Starts with no response. The candidates are the listed terms and the steps in each numeric control. */
  static from(
    design: Design,
    termLists: readonly CandidateTerm[][],
    numericControls: readonly Float64Array[],
  ): ForwardSelection {
    const selection = new ForwardSelection(design, numericControls.map(axisOf));
    for (const terms of termLists)
      selection.addCandidates(termCandidates(terms, design, BASE_THRESHOLD.term));
    for (const axis of selection.axes) selection.addStepCandidates(axis, "step");
    return selection;
  }

  /** Returns a copy that also fits `scores`. */
  withResponse(scores: Float64Array): ForwardSelection {
    const copy = new ForwardSelection(this.design.copy(), this.axes);
    const residual = this.design.residual(scores);
    for (const old of this.responses)
      copy.responses.push({ ...old, residual: old.residual.slice() });
    copy.responses.push({ scores, residual });
    copy.pools = this.pools.map(({ candidates, residualSquares, dots }) => ({
      candidates,
      residualSquares: residualSquares.slice(),
      dots: [...dots.map((old) => old.slice()), candidates.dots(residual)],
    }));
    copy.stepCount = this.stepCount;
    copy.totalExcess = this.totalExcess;
    return copy;
  }

  /** Adds the best candidate until none passes its threshold or the rank reaches `rankLimit`. */
  select(rankLimit: number): this {
    while (this.design.rank < rankLimit) {
      const choice = this.bestCandidate();
      if (!choice) break;
      const { pool, index, statistic } = choice;
      const { candidates } = pool;
      this.addToDesign(candidates.column(index));
      pool.residualSquares[index] = 0;
      if (!candidates.isSimple(index))
        this.totalExcess += excessOf(
          statistic,
          candidates.thresholds[index],
          this.responses.length,
        );
      if (candidates.sides && this.stepCount++ < MAX_SPLITS) {
        this.addNestedStepCandidates(candidates.sides(index));
      }
    }
    return this;
  }

  /** Adds blocks of cell indicators for as long as one passes its test. It needs both responses. */
  selectBlocks(blocks: readonly Levels[], rankLimit: number): this {
    const block = bestBlock(blocks, this.design, this.responses, rankLimit);
    if (!block) return this;
    for (let cell = 1; cell < block.count && this.design.rank < rankLimit; cell++) {
      this.addToDesign(Float64Array.from(block.codes, (code) => Number(code === cell)));
    }
    return this.selectBlocks(
      blocks.filter((other) => other !== block),
      rankLimit,
    );
  }

  /**
   * Adds functions of each response's fitted values, as a single-index model does with its unknown
   * link function, and selects again. Ranking turns a sum of effects a + b into a curve g(a + b),
   * which terms in single controls fit poorly, and the error that both residuals then share would
   * pass for a link. Products of the fitted values with each control let the index change direction.
   */
  selectLinkTerms(rankLimit: number): this {
    const fittedValues = this.responses.map(({ scores, residual }) =>
      // Rounding restores the ties between rows with equal controls, so that their order changes nothing.
      scores.map((score, row) => Math.fround(score - residual[row] + 64)),
    );
    const controls = this.axes.map(({ values }) => uniformScores(values));
    for (const fitted of fittedValues) {
      const powers = polynomials(uniformScores(fitted), LINK_DEGREE.max);
      if (powers.length === 0) continue;
      for (const power of powers.slice(0, LINK_DEGREE.required)) {
        if (this.design.rank < rankLimit) this.addToDesign(power);
      }
      const terms = [
        ...powers.slice(LINK_DEGREE.required).map((power) => ({ column: () => power })),
        ...controls.map((control) => ({ column: () => times(powers[0], control) })),
      ];
      this.addCandidates(termCandidates(terms, this.design, BASE_THRESHOLD.linkTerm));
      this.addStepCandidates(axisOf(fitted), "derivedStep");
    }
    return this.select(rankLimit);
  }

  private addCandidates(candidates: Candidates): void {
    const residualSquares = candidates.squares.slice();
    for (const direction of this.design.basis) {
      subtractSquares(residualSquares, candidates.dots(direction));
    }
    const dots = this.responses.map(({ residual }) => candidates.dots(residual));
    this.pools.push({ candidates, residualSquares, dots });
  }

  private addStepCandidates(axis: Axis, kind: "step" | "derivedStep"): void {
    const count = this.design.size * Math.max(1, this.axes.length);
    this.addCandidates(
      stepCandidates(
        axis,
        this.design,
        stepThreshold(BASE_THRESHOLD[kind], count),
        kind === "step",
      ),
    );
  }

  /** As in a regression tree, the rows on each side of a selected step may be split again. */
  private addNestedStepCandidates(sides: readonly Int32Array[]): void {
    for (const side of sides) {
      const isInside = new Uint8Array(this.design.size);
      for (const row of side) isInside[row] = 1;
      for (const { values, rows } of this.axes) {
        const axis = { values, rows: rows.filter((row) => isInside[row]) };
        this.addStepCandidates(axis, "derivedStep");
      }
    }
  }

  /** Updates residuals and candidates by one Gram–Schmidt step, which is cheaper than refitting. */
  private addToDesign(column: Float64Array): void {
    if (!this.design.add(column)) return;
    const direction = this.design.basis[this.design.basis.length - 1];
    const coefficients = this.responses.map(({ residual }) => dot(direction, residual));
    for (const { residual } of this.responses) projectOut(residual, [direction]);
    for (const pool of this.pools) {
      const overlaps = pool.candidates.dots(direction);
      subtractSquares(pool.residualSquares, overlaps);
      for (const [response, coefficient] of coefficients.entries()) {
        const dots = pool.dots[response];
        for (let index = 0; index < dots.length; index++) {
          dots[index] -= coefficient * overlaps[index];
        }
      }
    }
  }

  /** The candidate whose statistic exceeds its reduced threshold by the most, if any does. */
  private bestCandidate(): Choice | undefined {
    const { residualDf } = this.design;
    const { yy, xy, xx, largest } = statisticWeights(this.responses, residualDf);
    let best: Choice | undefined;
    let bestMargin = -thresholdReduction(this.totalExcess, this.responses);
    for (const pool of this.pools) {
      const { residualSquares } = pool;
      const { squares, thresholds } = pool.candidates;
      // With no metric yet, the weights of x are 0.
      const [targetDots, metricDots = targetDots] = pool.dots;
      for (let index = 0; index < residualSquares.length; index++) {
        const y = targetDots[index];
        const x = metricDots[index];
        const numerator = yy * y * y + xy * x * y + xx * x * x;
        const needed = thresholds[index] + bestMargin;
        // The likelihood ratio is at most T/(1 − T/largest), which spares most candidates the logarithm.
        if (!(numerator * (largest + needed) > needed * largest * residualSquares[index])) continue;
        // A candidate that the design already spans has only rounding error left.
        if (residualSquares[index] <= 1e-7 * squares[index] || squares[index] < 1e-20) continue;
        const statistic = likelihoodRatio(numerator / residualSquares[index], largest);
        if (!(statistic > needed)) continue;
        best = { pool, index, statistic };
        bestMargin = best.statistic - thresholds[index];
      }
    }
    return best;
  }
}

function subtractSquares(totals: Float64Array, values: Float64Array): void {
  for (let index = 0; index < totals.length; index++) totals[index] -= values[index] ** 2;
}
