import type { Correction, Manifest } from "./records.ts";
import type { Rows } from "./rows.ts";
import { type Statements, statementsOf } from "./statements.ts";
import { type Summary, summarise } from "./summary.ts";

/** The rows, and all that follows from them. */
export interface Results {
  rows: Rows;
  summary: Summary;
  statements: Statements;
}

/** All that a bundle holds. */
export interface Evidence extends Results {
  manifest: Manifest;
  corrections: Correction[];
}

export function resultsOf(rows: Rows): Results {
  const summary = summarise(rows);
  return { rows, summary, statements: statementsOf(rows, summary) };
}
