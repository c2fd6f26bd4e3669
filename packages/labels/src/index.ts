export { InputError } from "@evaltrap/outcomes";
export type { Labelled } from "./labelled.ts";
export type { Fold, Learner } from "./learner.ts";
export { judgeLoggedLabels } from "./logged.ts";
export { judgeWithProbabilities } from "./probabilities.ts";
export { judgeProbabilityFile, type ProbabilityOptions } from "./probability-file.ts";
export { judgeRecordedLabels } from "./recorded.ts";
export { fitsFor, judgeWithLearner } from "./search.ts";
export {
  bySuspicion,
  isFlagged,
  type LabelSummary,
  type LabelVerdicts,
  summariseLabels,
} from "./verdicts.ts";
