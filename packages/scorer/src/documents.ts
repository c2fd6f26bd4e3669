// How scores are shown, for the other packages that show them. It runs in a browser.
export { classifierDocument } from "./documents/classifier/score.ts";
export { scoreTables } from "./documents/score.ts";
export { describeSpec, listSettings, shortTitle } from "./documents/wording.ts";
export { RATE_NAMES } from "./rates.ts";
