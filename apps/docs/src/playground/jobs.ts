import {
  auditSection,
  classifierSection,
  type Html,
  html,
  scoreSection,
  stabilityFigure,
} from "@evaltrap/charts";
import { predictBaseline } from "@evaltrap/generator";
import { type AuditOptions, audit } from "@evaltrap/mbe";
import {
  type ClassifierOptions,
  readPredictions,
  readTruth,
  scoreClassifier,
  scoreRows,
  type Truth,
} from "@evaltrap/scorer";
import { parseTable, type Table, tableOf } from "@evaltrap/table";

type Job<Input, Result = Html> = (
  input: Input,
  onProgress: (share: number) => void,
) => Promise<Result>;

/** What the worker can do. Each job takes one value and returns one, both plain enough to post. */
export interface Jobs {
  /** With no predictions, it scores the single-surface baseline. */
  score: Job<{ predictions?: File; truth: File; threshold?: number }>;
  classify: Job<{ predictions: File; truth: File; options: ClassifierOptions }>;
  columns: Job<File, readonly string[]>;
  audit: Job<{ ledger: File; options: AuditOptions }>;
}

export const jobs: Jobs = {
  async score({ threshold, ...files }) {
    const truth = await readTruth(await open(files.truth, ["scenario_id"]));
    const predictions = files.predictions
      ? await readPredictions(await open(files.predictions, ["scenario_id"]), truth, { threshold })
      : await readPredictions(baselineOf(truth), truth);
    const title = `${files.predictions?.name ?? "The single-surface baseline"} against ${files.truth.name}`;
    return html`${scoreSection(scoreRows(truth, predictions))}
${stabilityFigure({ ...truth, predictions: predictions.stable }, { title })}`;
  },
  async classify({ predictions, truth, options }) {
    const score = await scoreClassifier(
      await open(predictions),
      await open(truth, [options.label]),
      options,
    );
    return classifierSection(score);
  },
  columns: async (file) => (await open(file)).header.filter(Boolean),
  async audit({ ledger, options }, onProgress) {
    const table = await open(ledger, [options.target, ...options.metrics, ...options.controls]);
    return auditSection(await audit(table, { ...options, onProgress }));
  },
};

async function open(file: File, expect?: string[]): Promise<Table> {
  return parseTable(await file.arrayBuffer(), { name: file.name, expect });
}

function baselineOf({ ids, manifold, variables, contentScore }: Truth): Table {
  const prediction = predictBaseline("single-surface", manifold, {
    ...variables,
    content_score: contentScore,
  });
  return tableOf(
    { scenario_id: Array.from(prediction, (_, row) => ids.at(row)), prediction },
    { name: "the baseline" },
  );
}
