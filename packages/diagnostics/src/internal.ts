// What the judges of logs share with the instruments. This entry is not published.

export { brief, type Judgement, percent } from "./finding.ts";
export { toFinding } from "./instrument.ts";
export { bySeverity } from "./report.ts";
