export { compileManifold, defaultManifold, type Manifold } from "@evaltrap/manifold";
export { InputError } from "@evaltrap/outcomes";
export {
  type ClassifierCompareOptions,
  type ClassifierComparison,
  compareClassifiers,
} from "./classifier/compare.ts";
export type { ClassScores } from "./classifier/figures/summary.ts";
export { type ClassArrays, scoreClasses } from "./classifier/from-arrays.ts";
export {
  type ClassifierOptions,
  type ClassifierScore,
  scoreClassifier,
} from "./classifier/score.ts";
export {
  type CompareOptions,
  type Comparison,
  compare,
  type ModelPair,
  type PairedDifference,
  type RankedModel,
} from "./compare.ts";
export { checkGates, type Gate, type Limits } from "./gates.ts";
export type { TableInput } from "./input.ts";
export type { MarginDistribution } from "./margins.ts";
export { type PredictionOptions, type Predictions, readPredictions } from "./predictions.ts";
export type { ProbabilityScores } from "./probabilities.ts";
export type { RateName, Rates } from "./rates.ts";
export { type Score, type ScoreOptions, score, scoreRows } from "./score.ts";
export { readTruth, type Truth, type TruthOptions } from "./truth.ts";
export { type WrongRow, wrongRows } from "./wrong-rows.ts";
