import { join } from "node:path";
import {
  type PreparedData,
  predictTable,
  prepareData,
  type RunSettings,
  type TrainingResult,
  type TrainingSettings,
  train,
  trainerFor,
  trainingSettings,
} from "@evaltrap/experiments";
import { mean, type Random } from "@evaltrap/numerics";
import { type Table, tableOf } from "@evaltrap/table";
import { openTable } from "@evaltrap/table/node";
import type { Trainer, TrainingState } from "@evaltrap/trainer";
import { type LabelledTable, pick } from "./tables.ts";

/** A table as a user would give it to `train`, with its labels apart. */
export interface Dataset {
  name: string;
  features: Record<string, (string | number)[]>;
  labels: string[];
}

const PUBLIC_LABELS = {
  penguins: "species",
  titanic: "Survived",
  telco: "Churn",
  mammography: "y",
};

export function datasetOf({ name, rows, labels }: LabelledTable): Dataset {
  const columns = rows[0].map((_, at) => [`x${at}`, rows.map((row) => row[at])]);
  return { name, features: Object.fromEntries(columns), labels: labels.map(String) };
}

/** The public tables of the benchmarks page; none if no folder was given. */
export async function publicDatasets(folder: string | undefined): Promise<Dataset[]> {
  if (folder === undefined) return [];
  const datasets = Object.entries(PUBLIC_LABELS).map(async ([name, label]) => {
    const table = await openTable(join(folder, `${name}-train.csv`));
    const read = await table.read({ text: table.header });
    const cells = (column: string): string[] =>
      Array.from({ length: read.rowCount }, (_, row) => read.text(column).at(row));
    const columns = table.header.filter((column) => column !== label && column !== "id");
    const features = Object.fromEntries(columns.map((column) => [column, cells(column)]));
    return { name, features, labels: cells(label) };
  });
  return Promise.all(datasets);
}

export function rowsOf({ name, features, labels }: Dataset, rows: Iterable<number>): Dataset {
  const select = <Cell>(cells: Cell[]): Cell[] => Array.from(rows, (row) => cells[row]);
  const columns = Object.entries(features).map(([column, cells]) => [column, select(cells)]);
  return { name, features: Object.fromEntries(columns), labels: select(labels) };
}

function asTable({ features, labels }: Dataset): Table {
  return tableOf({ ...features, label: labels });
}

export const DRAWN_SETTINGS =
  "an MLP of 1 to 3 hidden layers of 16 to 256 units, batches of 16 to 128 rows, and AdamW at a rate from 0.0003 to 0.01 or, one time in four, SGD from 0.01 to 0.3";

export function drawSettings(random: Random): Partial<RunSettings> {
  const width = pick([16, 32, 64, 128, 256], random);
  const optimizer = random.uniform() < 0.75 ? "adamw" : "sgd";
  const [least, most] = optimizer === "adamw" ? [3e-4, 1e-2] : [0.01, 0.3];
  return {
    hidden: Array.from({ length: pick([1, 2, 3], random) }, () => width),
    optimizer,
    learning_rate: least * (most / least) ** random.uniform(),
    batch_size: pick([16, 32, 64, 128], random),
  };
}

/** Prepares the data and compiles the model as the command does, and lends them to `work`. */
export async function withRun<Result>(
  dataset: Dataset,
  given: Partial<TrainingSettings>,
  work: (data: PreparedData, settings: TrainingSettings, trainer: Trainer) => Promise<Result>,
): Promise<Result> {
  const settings = trainingSettings({ label: "label", ...given });
  const data = await prepareData(asTable(dataset), settings);
  const trainer = await trainerFor(data, settings);
  return work(data, settings, trainer).finally(() => trainer.release());
}

export interface TestedRun {
  result: TrainingResult;
  /** The test accuracy of the epoch with the lowest validation loss, less that of the last epoch. */
  accuracyLost: number;
}

/** Calls `train`, and checks on `test` what training past the best epoch cost. */
export async function trainAndTest(
  data: PreparedData,
  settings: TrainingSettings,
  trainer: Trainer,
  test: Dataset,
): Promise<TestedRun> {
  let best: { loss: number; state?: TrainingState } = { loss: Infinity };
  const { result, classifier } = await train(data, settings, trainer, {
    onEpoch({ state, history }) {
      const loss = history.at(-1)?.validation_loss ?? Infinity;
      if (loss < best.loss) best = { loss, state };
    },
  });
  if (!classifier || !best.state) return { result, accuracyLost: NaN };
  const accuracyOf = async (state: TrainingState): Promise<number> => {
    const { predicted, classes } = await predictTable({ ...classifier, state }, asTable(test));
    return mean(test.labels.map((label, row) => Number(label === classes[predicted[row]])));
  };
  const accuracyLost = (await accuracyOf(best.state)) - (await accuracyOf(classifier.state));
  return { result, accuracyLost };
}
