import { InputError } from "@evaltrap/outcomes";
import type { Model } from "../model/model.ts";
import type { Batch, Examples, Hyperparameters, TrainingState } from "../types.ts";

export function checkCount(name: string, count: number, least: number): void {
  if (Number.isSafeInteger(count) && count >= least) return;
  const message = `${name} must be a whole number of at least ${least}, not ${count}.`;
  throw new InputError("invalid-option", message);
}

export function checkChoice(name: string, choice: string, choices: readonly string[]): void {
  if (choices.includes(choice)) return;
  const message = `${name} must be one of ${choices.join(", ")}, not "${choice}".`;
  throw new InputError("invalid-option", message);
}

export function checkHyperparameters({ learningRate, weightDecay = 0 }: Hyperparameters): void {
  for (const [name, value] of Object.entries({ learningRate, weightDecay })) {
    if (Number.isFinite(value) && value >= 0) continue;
    throw new InputError("invalid-option", `${name} must be 0 or more, not ${value}.`);
  }
}

export type StateSizes = Partial<Record<"parameters" | "statistics" | "moments", number>>;

export function checkState(state: TrainingState, sizes: StateSizes): void {
  checkCount("The state's step", state.step, 0);
  for (const [name, size] of Object.entries(sizes)) {
    const values = state[name as keyof StateSizes];
    if (values instanceof Float32Array && values.length === size) continue;
    throw new InputError(
      "state-mismatch",
      `The state's ${name} must be a Float32Array of ${size} numbers for this model and optimizer, but there are ${values?.length}. Start from this trainer's initialState.`,
    );
  }
}

export function countRows(features: Float32Array, width: number, labels?: Int32Array): number {
  const rows = labels?.length ?? Math.floor(features.length / width);
  if (features.length === rows * width) return rows;
  throw new InputError(
    "shape-mismatch",
    `The model takes ${width} features a row, but ${features.length} numbers do not make ${labels ? rows : "whole"} rows of that length.`,
  );
}

export function checkBatch({ labels }: Examples, batch: Batch, classes: number): void {
  if (batch.length === 0) throw new InputError("empty-batch", "A batch needs at least one row.");
  for (let index = 0; index < batch.length; index++) checkLabel(labels, batch[index], classes);
}

export function checkTokenIds({ tokenIds }: Model, features: Float32Array, rows: Batch): void {
  if (!tokenIds) return;
  for (const row of rows) {
    for (let feature = 0; feature < tokenIds.length; feature++) {
      const allowed = tokenIds[feature];
      const id = features[row * tokenIds.length + feature];
      if (!allowed || (Number.isInteger(id) && id >= allowed.least && id <= allowed.most)) continue;
      const message = `Feature ${feature} of row ${row} is ${id}, but the model reads it as a token id: a whole number from ${allowed.least} to ${allowed.most}. Ids must not be scaled.`;
      throw new InputError("bad-token-id", message);
    }
  }
}

export function checkLabel(labels: Int32Array, row: number, classes: number): void {
  const label = labels[row];
  if (label >= 0 && label < classes) return;
  if (label === undefined) {
    const message = `A batch names row ${row}, but the rows are 0 to ${labels.length - 1}.`;
    throw new InputError("row-out-of-range", message);
  }
  const message = `Row ${row} has label ${label}, but the model's classes are 0 to ${classes - 1}.`;
  throw new InputError("label-out-of-range", message);
}
