import { widthOf } from "@evaltrap/features";
import { type OwnedFolder, withFolder } from "@evaltrap/files";
import type { Warning } from "@evaltrap/outcomes";
import { toCsv } from "@evaltrap/table";
import type { Trainer } from "@evaltrap/trainer";
import type { PreparedData } from "../prepare.ts";
import type { TrainingSettings } from "../settings.ts";
import type { EpochOptions, EpochRecord } from "../training/epochs.ts";
import { compareWithPlainRun } from "../training/paired.ts";
import type { RunRecord, TrainingResult } from "../training/result.ts";
import { train } from "../training/train.ts";
import { type RuntimeOptions, trainerFor } from "../training/trainers.ts";
import { checkpointFile } from "./checkpoints.ts";
import { claimForRun, RUN_FOLDER } from "./claim.ts";
import { identityOf, type RunIdentity } from "./identity.ts";
import { FILES, store } from "./stored.ts";

export interface FolderOptions extends RuntimeOptions, Pick<EpochOptions, "onProgress"> {
  /** The input files. They are recorded, and never replaced. */
  sources: { table: string; model: string | null; validation?: string };
  /** Also train a paired run without instruments, and compare. */
  paired?: boolean;
  /** Discard whatever run the folder holds. */
  overwrite?: boolean;
  /** The page for `report.html`. */
  report(record: RunRecord, warnings: readonly Warning[]): string | Promise<string>;
}

export interface FolderOutcome {
  record: RunRecord;
  /** How many epochs the folder already held; null if it held none. */
  resumedAfter: number | null;
  /** Those of the data are not repeated here. */
  warnings: Warning[];
}

/** Trains into a folder, saving every epoch. It resumes the folder's run, or returns it if it has ended. */
export async function trainInto(
  folder: string,
  data: PreparedData,
  settings: TrainingSettings,
  options: FolderOptions,
): Promise<FolderOutcome> {
  const { sources, paired = false, threads = 1, overwrite } = options;
  const trainer = await trainerFor(data, settings, options);
  try {
    const identity = identityOf(data, { ...settings, paired, threads }, trainer);
    const inputs = [sources.table, sources.model ?? [], sources.validation ?? []].flat();
    return await withFolder(folder, RUN_FOLDER, { inputs }, async (owned) => {
      const claim = await claimForRun(owned, identity, overwrite);
      const warnings = [...trainer.warnings, ...claim.warnings];
      if (claim.finished) {
        const message = `${folder} already holds this run, finished, so nothing was trained. Overwrite the folder to train it again.`;
        warnings.push({ code: "already-finished", message });
        return { record: claim.finished, resumedAfter: claim.finished.epochs_trained, warnings };
      }
      const { record, resumedAfter } = await trainAndSave(
        owned,
        identity,
        data,
        settings,
        trainer,
        options,
      );
      await owned.write(FILES.history, historyCsv(record.history));
      await owned.write(FILES.instruments, instrumentsCsv(record));
      const page = await options.report(record, [...data.warnings, ...trainer.warnings]);
      await owned.write(FILES.report, page);
      await store(owned, FILES.run, { ...identity, result: record });
      for (const name of [FILES.checkpoint, FILES.plainCheckpoint]) owned.remove(name);
      return { record, resumedAfter, warnings };
    });
  } finally {
    await trainer.release();
  }
}

async function trainAndSave(
  folder: OwnedFolder,
  identity: RunIdentity,
  data: PreparedData,
  settings: TrainingSettings,
  trainer: Trainer,
  { sources, paired, backend, threads, onProgress }: FolderOptions,
): Promise<Omit<FolderOutcome, "warnings">> {
  // The instrumented run is number 0, and the plain run of a pair is number 1.
  const saving = (name: string, run: number): EpochOptions => {
    const { saved, save } = checkpointFile(folder, name, identity);
    return {
      resumeFrom: saved,
      async onEpoch(checkpoint) {
        await save(checkpoint);
        // After the checkpoint, so that an epoch which shows here is safe.
        if (run === 0) await folder.write(FILES.history, historyCsv(checkpoint.history));
      },
      onProgress: (steps, total) => onProgress?.(run * total + steps, (paired ? 2 : 1) * total),
    };
  };
  const first = saving(FILES.checkpoint, 0);
  const { result, classifier } = await train(data, settings, trainer, first);
  if (classifier) {
    await folder.write(FILES.model, trainer.exportModel(classifier.state));
    await store(folder, FILES.encoding, data.encoding);
  }
  const second = { backend, threads, ...saving(FILES.plainCheckpoint, 1) };
  const { id, features } = data.encoding;
  const record: RunRecord = {
    ...sources,
    settings,
    data: {
      id,
      columns: features.map(({ column }) => column),
      inputs: widthOf(features),
      training_rows: data.training.labels.length,
      validation_rows: data.validation.labels.length,
    },
    paired: paired ? await compareWithPlainRun(data, settings, result, second) : null,
    ...result,
  };
  return { record, resumedAfter: first.resumeFrom?.history.length ?? null };
}

function historyCsv(history: readonly EpochRecord[]): string {
  const keys = ["epoch", "step", "train_loss", "validation_loss", "validation_accuracy"] as const;
  return toCsv(
    keys,
    history.map((record) => keys.map((key) => record[key])),
  );
}

/** One row for each step at which any instrument measured. */
function instrumentsCsv({ instrument_history }: TrainingResult): string {
  const rows = Object.values(instrument_history).flat();
  const keys = [...new Set(["step", ...rows.flatMap(Object.keys)])];
  const byStep = new Map<number, Record<string, number | null>>();
  for (const row of rows) byStep.set(row.step, { ...byStep.get(row.step), ...row });
  const merged = [...byStep].sort(([one], [other]) => one - other);
  return toCsv(
    keys,
    merged.map(([, row]) => keys.map((key) => row[key])),
  );
}
