// The scoring of language models, for the other packages. It needs Node.
export { matchAnswers } from "./answers/match.ts";
export {
  type AnswersScore,
  type EffectName,
  scoreAnswers,
  type TrialRow,
  trialRows,
} from "./answers/score.ts";
export {
  type AnswersPictures,
  type AnswersReport,
  answersDocument,
  answersPage,
} from "./documents/answers.ts";
export { findingOf, formatP, points, pointsInterval } from "./documents/effects.ts";
