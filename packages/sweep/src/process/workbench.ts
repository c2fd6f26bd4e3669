import {
  compareWithPlainTwin,
  createTrainerCache,
  DATA_DEFAULTS,
  describeDivergence,
  OPTIONAL_SETTINGS,
  type PreparedData,
  prepareData,
  type RuntimeOptions,
  train,
} from "@evaltrap/experiments";
import type { Warning } from "@evaltrap/outcomes";
import { openTable } from "@evaltrap/table/node";
import { type Backend, createMlp, createTrainer, loadModel } from "@evaltrap/trainer";
import { type Paths, verifiedPath } from "../inputs.ts";
import type { Job, Outcome } from "../job.ts";
import { loadSplits, type Splits } from "./splits.ts";

/** What a child process can be asked to do, one thing at a time. */
export interface Workbench {
  loadRuntime(): Promise<{ backend: Backend; warnings: Warning[] }>;
  /** Finds the mistakes in a job's files and settings without training. */
  check(job: Job, paths: Paths): Promise<Warning[]>;
  run(job: Job, paths: Paths): Promise<Outcome>;
}

interface Loaded {
  key: string;
  data: PreparedData;
  splits: Splits;
}

/** Jobs with the same key train on the same examples. */
export function dataKey({ data, model, freeze, settings, scoring }: Job): string {
  const chosen = Object.entries(settings).filter(
    ([key]) =>
      key === "label" ||
      key in DATA_DEFAULTS ||
      OPTIONAL_SETTINGS.data.some((name) => name === key),
  );
  return JSON.stringify([data, model, freeze, scoring, chosen]);
}

/** It keeps the latest data and trainer, and nothing else, from one job to the next. */
export function createWorkbench(runtime: RuntimeOptions, onProgress: () => void): Workbench {
  const trainers = createTrainerCache(runtime);
  let loaded: Loaded | undefined;

  async function load(job: Job, paths: Paths): Promise<Loaded> {
    const key = dataKey(job);
    if (loaded?.key === key) return loaded;
    loaded = undefined;
    const model = job.model
      ? await loadModel(await verifiedPath(job.model, paths), { frozen: job.freeze })
      : undefined;
    const table = await openTable(await verifiedPath(job.data, paths), {
      name: job.data.name,
      expect: [job.settings.label],
    });
    const data = await prepareData(table, job.settings, model);
    loaded = { key, data, splits: await loadSplits(job.scoring, paths, data.encoding) };
    return loaded;
  }

  return {
    async loadRuntime() {
      const trainer = await createTrainer(
        createMlp({ features: 1, hidden: [], classes: 2 }),
        runtime,
      );
      await trainer.release();
      return { backend: trainer.backend, warnings: [...trainer.warnings] };
    },

    async check(job, paths) {
      const { data, splits } = await load(job, paths);
      const trainer = await trainers.get(data, job.settings);
      const untrained = { encoding: data.encoding, trainer, state: trainer.initialState(0) };
      return [...data.warnings, ...trainer.warnings, ...(await splits.score(untrained)).warnings];
    },

    async run(job, paths) {
      const { data, splits } = await load(job, paths);
      const trainer = await trainers.get(data, job.settings);
      const { result, classifier } = await train(data, job.settings, trainer, { onProgress });
      const pair = job.paired
        ? await compareWithPlainTwin(data, job.settings, result, { ...runtime, onProgress })
        : undefined;
      const findings = result.findings.filter(({ severity }) => severity !== "info");
      return {
        status: result.status,
        reason: result.divergence && describeDivergence(result.divergence),
        results: {
          parameter_hash: result.parameter_hash,
          parameter_count: result.parameter_count,
          epochs_trained: result.epochs_trained,
          ...result.metrics,
          paired_match: pair?.match ?? null,
          ...(classifier && (await splits.score(classifier)).rates),
          findings: [...new Set(findings.map(({ code }) => code))].join(" "),
        },
        summary: result.summary,
      };
    },
  };
}
