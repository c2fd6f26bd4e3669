import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@evaltrap/outcomes";
import type { Diagnosis } from "./judge/diagnosis.ts";
import { LogJudge } from "./judge/log-judge.ts";
import { SeriesJudge } from "./judge/series-judge.ts";
import { LogReader } from "./read/log-reader.ts";
import { type ColumnChoices, readSeries } from "./read/series.ts";
import { isRecorderFile, type Source, withSource } from "./read/source.ts";

const POLL_MILLISECONDS = 500;

/** Judges a recorder's log, a `trainer_state.json` or a table with a row for each step. */
export function diagnose(path: string, columns: ColumnChoices = {}): Promise<Diagnosis> {
  return withSource(path, async (source) => {
    if (source.kind !== "recorder") return diagnoseSeries(source, columns);
    const [reader, judge] = [new LogReader(source.path, source.name), new LogJudge()];
    reader.read((record) => judge.add(record));
    if (judge.isEmpty()) throw emptyLog(source.name);
    return judge.diagnosis(source.name, reader.warnings());
  });
}

export interface Following {
  /** Gets the diagnosis so far, whenever the log has grown. */
  onUpdate(diagnosis: Diagnosis): void;
  /** Asked twice a second. Once it is true, the log is read one last time. */
  shouldStop(): boolean;
}

/** Judges a recorder's log as it grows, until it ends. */
export async function follow(
  path: string,
  { onUpdate, shouldStop }: Following,
): Promise<Diagnosis> {
  if (!(await isRecorderFile(path))) {
    throw new InputError(
      "cannot-follow",
      `Only a file that the recorder is writing can be followed, and ${path} is not one.`,
    );
  }
  let [reader, judge] = [new LogReader(path, path), new LogJudge()];
  for (;;) {
    const isLast = shouldStop();
    const hasGrown = reader.read((record) => judge.add(record));
    if (reader.isOutdated) {
      [reader, judge] = [new LogReader(path, path), new LogJudge()];
    } else if (isLast || reader.hasEnded) {
      if (judge.isEmpty()) throw emptyLog(path);
      return judge.diagnosis(path, reader.warnings());
    } else if (hasGrown) onUpdate(judge.diagnosis(path, []));
    await sleep(POLL_MILLISECONDS);
  }
}

async function diagnoseSeries(source: Source, choices: ColumnChoices): Promise<Diagnosis> {
  const judge = new SeriesJudge();
  const { columns, warnings } = await readSeries(source, choices, judge.add.bind(judge));
  if (judge.isEmpty()) throw emptyLog(source.name);
  const read = {
    step: columns.step ?? null,
    loss: columns.loss ?? null,
    validation_loss: columns.validationLoss ?? null,
    grad_norm: columns.gradientNorm ?? null,
    learning_rate: columns.learningRate ?? null,
  };
  const facts = {
    name: source.name,
    kind: source.kind,
    model: null,
    optimizer: null,
    columns: read,
  };
  return {
    report: { ...judge.report(), source: facts },
    warnings,
    learningRate: judge.losses.learningRate.points(),
    layers: {},
  };
}

function emptyLog(name: string): InputError {
  return new InputError(
    "empty-log",
    `${name} holds no step of training yet, so there is nothing to judge.`,
  );
}
