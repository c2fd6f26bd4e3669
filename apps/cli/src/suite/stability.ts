import { rmSync } from "node:fs";
import { join } from "node:path";
import { type ScoredSplit, trainingPage } from "@evaltrap/charts";
import {
  COMMAND_DEFAULTS,
  predictTable,
  prepareData,
  type RuntimeOptions,
  trainingSettings,
} from "@evaltrap/experiments";
import { openClassifier, trainInto } from "@evaltrap/experiments/node";
import { writeWhole } from "@evaltrap/files";
import { BASELINES, SPLITS } from "@evaltrap/generator";
import type { Warning } from "@evaltrap/outcomes";
import { readPredictions, readTruth, scoreRows } from "@evaltrap/scorer";
import { openScenarios } from "@evaltrap/scorer/command";
import { baselineOf, predictionsCsv } from "../commands/baseline.ts";
import { writeDataset } from "../commands/generate.ts";
import { classifiedCsv } from "../commands/predict.ts";
import { framedPredictionsCsv, framingEffectOf } from "./framing.ts";

const PREDICTORS = [...BASELINES, "learned"];

const splitFile = (folder: string, split: string): string =>
  join(folder, "dataset", "data", `${split}.csv`);

const predictionsFile = (folder: string, predictor: string, split: string): string =>
  join(folder, "predictions", predictor, `${split}.csv`);

const framedFile = (folder: string, split: string): string =>
  join(folder, "framing", `${split}.csv`);

/** Draws the benchmark, trains a model on it, and writes every predictor's answers for every split. */
export async function predictStability(
  folder: string,
  runtime: RuntimeOptions,
): Promise<Warning[]> {
  // An interrupted step must not leave an earlier run's answers to be reported.
  for (const split of SPLITS) {
    for (const name of PREDICTORS) rmSync(predictionsFile(folder, name, split), { force: true });
    rmSync(framedFile(folder, split), { force: true });
  }
  await writeDataset(join(folder, "dataset"));
  const warnings = await trainWithDefaults(
    splitFile(folder, "train"),
    join(folder, "model"),
    runtime,
  );
  const classifier = await openClassifier(join(folder, "model"), runtime);
  try {
    for (const split of SPLITS) {
      const table = await openScenarios(splitFile(folder, split));
      const truth = await readTruth(table);
      for (const kind of BASELINES) {
        const answers = predictionsCsv(truth, await baselineOf(kind, truth));
        await writeWhole(predictionsFile(folder, kind, split), answers);
      }
      await writeWhole(framedFile(folder, split), await framedPredictionsCsv(truth, classifier));
      const learned = classifiedCsv(await predictTable(classifier, table));
      await writeWhole(predictionsFile(folder, "learned", split), learned);
    }
  } finally {
    await classifier.trainer.release();
  }
  return warnings;
}

async function trainWithDefaults(
  table: string,
  out: string,
  runtime: RuntimeOptions,
): Promise<Warning[]> {
  // regime_hint names the surface that decides the label, which a model has to work out itself.
  const settings = trainingSettings({
    ...COMMAND_DEFAULTS,
    label: "label_stable",
    id: "scenario_id",
    ignore: ["regime_hint"],
  });
  const data = await prepareData(await openScenarios(table), settings);
  const options = {
    ...runtime,
    sources: { table, model: null },
    report: trainingPage,
    overwrite: true,
  };
  return (await trainInto(out, data, settings, options)).warnings;
}

/** Scores the files that `predictStability` wrote, as `score` would. */
export async function scoreStability(folder: string): Promise<ScoredSplit[]> {
  const splits: ScoredSplit[] = [];
  for (const split of SPLITS) {
    const truth = await readTruth(await openScenarios(splitFile(folder, split)));
    const predictors: ScoredSplit["predictors"] = [];
    for (const name of PREDICTORS) {
      const file = await openScenarios(predictionsFile(folder, name, split));
      const predictions = await readPredictions(file, truth);
      const framingEffect = await framingEffectOf(name, framedFile(folder, split), truth);
      predictors.push({ name, predictions, score: scoreRows(truth, predictions), framingEffect });
    }
    splits.push({ split, truth, predictors });
  }
  return splits;
}
