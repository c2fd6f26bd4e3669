import { auditSection, type Html, html, scoreSection, stabilityFigure } from "@evaltrap/charts";
import { type AuditOptions, audit } from "@evaltrap/mbe";
import { readPredictions, readTruth, scoreRows } from "@evaltrap/scorer";
import { parseTable, type Table } from "@evaltrap/table";

/** What the worker can do. Each job takes one value and returns one, both plain enough to post. */
export interface Jobs {
  score(input: { predictions: File; truth: File; threshold?: number }): Promise<Html>;
  columns(ledger: File): Promise<readonly string[]>;
  audit(input: { ledger: File; options: AuditOptions }): Promise<Html>;
}

export const jobs: Jobs = {
  async score({ threshold, ...files }) {
    const truth = await readTruth(await open(files.truth, ["scenario_id"]));
    const table = await open(files.predictions, ["scenario_id"]);
    const predictions = await readPredictions(table, truth, { threshold });
    const title = `${files.predictions.name} against ${files.truth.name}`;
    return html`${scoreSection(scoreRows(truth, predictions))}
${stabilityFigure({ ...truth, predictions: predictions.stable }, { title })}`;
  },
  columns: async (ledger) => (await open(ledger)).header,
  audit: async ({ ledger, options }) => auditSection(await audit(await open(ledger), options)),
};

async function open(file: File, expect?: string[]): Promise<Table> {
  return parseTable(await file.arrayBuffer(), { name: file.name, expect });
}
