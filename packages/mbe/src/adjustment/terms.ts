import { levelsOf, type Variable } from "../variables.ts";
import type { CandidateTerm } from "./candidates.ts";
import { centred, normalScores, polynomials, times, uniformScores } from "./scales.ts";

/** A function of the controls. */
export interface Term extends CandidateTerm {
  /**
   * A polynomial's degree + 1, or a categorical control's number of levels. An interaction has the
   * product of its parts' complexities. Simpler terms are fitted first.
   */
  complexity: number;
  /**
   * A required term is always fitted, a standard one while the budget of columns lasts, and an
   * optional one only if forward selection picks it.
   */
  role: "required" | "standard" | "optional";
}

/** A term in one control. The interaction of two low-order main effects is a standard term. */
type MainEffect = Term & { isLowOrder: boolean };

const REQUIRED_DEGREE = 2;
const MAX_STANDARD_DEGREE = 12;
const MAX_COMPLEXITY = 256;

/** The number of required terms: one per level but the last, and at most 2 if numeric. */
export function requiredColumns({ values, labels }: Variable): number {
  return Math.min(levelsOf(values).count - 1, labels ? Infinity : REQUIRED_DEGREE);
}

/**
 * All main effects and the `interactionCount` simplest interactions, simplest first. An interaction
 * is a product of main effects of two or more different controls.
 */
export function termsOf(controls: readonly Variable[], interactionCount: number): Term[] {
  const effects = controls.map((control) =>
    (control.labels ? indicators : numericEffects)(control.values),
  );
  let interactions: Term[] = [];
  const extend = (parts: MainEffect[], complexity: number, from: number, limit: number): void => {
    if (parts.length > 1) interactions.push(interactionOf(parts, complexity));
    for (let control = from; control < effects.length && 2 * complexity <= limit; control++) {
      for (const effect of effects[control]) {
        const combined = complexity * effect.complexity;
        if (combined <= limit) extend([...parts, effect], combined, control + 1, limit);
      }
    }
  };
  for (
    let limit = 4;
    interactions.length < interactionCount && limit <= MAX_COMPLEXITY;
    limit *= 1.5
  ) {
    interactions = [];
    extend([], 1, 0, limit);
  }
  const simplestFirst = (left: Term, right: Term): number => left.complexity - right.complexity;
  const simplest = interactions.sort(simplestFirst).slice(0, interactionCount);
  return [...effects.flat(), ...simplest].sort(simplestFirst);
}

function interactionOf(parts: readonly MainEffect[], complexity: number): Term {
  const isStandard = parts.length === 2 && parts.every(({ isLowOrder }) => isLowOrder);
  return {
    complexity,
    role: isStandard ? "standard" : "optional",
    column: () => parts.map(({ column }) => column()).reduce(times),
  };
}

function indicators(values: Float64Array): MainEffect[] {
  const { codes, count } = levelsOf(values);
  return Array.from({ length: count - 1 }, (_, level) => ({
    complexity: count,
    role: "required",
    isLowOrder: count <= 4,
    column: () => centred(values.map((_, row) => Number(codes[row] === level))),
  }));
}

/**
 * Polynomials in the control's ranks. With few levels they are standard up to degree levels − 1,
 * which fits any effect, as indicators would. Otherwise the standard degree grows as ∛n.
 */
function numericEffects(values: Float64Array): MainEffect[] {
  const { count } = levelsOf(values);
  const hasFewLevels = count <= Math.max(8, Math.min(2 * MAX_STANDARD_DEGREE, values.length / 5));
  const smoothDegree = Math.min(MAX_STANDARD_DEGREE, Math.ceil(Math.cbrt(values.length)));
  const standardDegree = hasFewLevels ? count - 1 : smoothDegree;
  const uniform = uniformScores(values);
  const effects = polynomials(uniform, Math.min(count - 1, 2 * standardDegree + 2)).map(
    (column, index): MainEffect => ({
      complexity: index + 2,
      role: index < REQUIRED_DEGREE ? "required" : index < standardDegree ? "standard" : "optional",
      isLowOrder: index < smoothDegree / 6,
      column: () => column,
    }),
  );
  // Ranks compress a control's tails, so its raw values and normal scores are candidates too. The
  // raw values are divided by the largest so that their squares cannot overflow.
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const scaled = values.map((value) => value / largest);
  const tails = count > 2 ? [centred(scaled), normalScores(uniform)] : [];
  return effects.concat(
    tails.map((tail) => ({
      complexity: 4,
      role: "optional",
      isLowOrder: false,
      isSimple: true,
      column: () => tail,
    })),
  );
}
