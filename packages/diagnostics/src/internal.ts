// What the labels and logs packages share with the instruments. This entry is not published.

export { type Dynamics, trackDynamics } from "./dynamics.ts";
export { brief, type Judgement, percent } from "./finding.ts";
export { toFinding } from "./instrument.ts";
export { GRADIENT_DEFAULTS } from "./instruments/gradient-health/findings.ts";
export { guessingLoss, IGNORE_LABEL, isClass } from "./labels.ts";
export { bySeverity } from "./report.ts";
