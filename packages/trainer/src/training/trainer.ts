import { mean } from "@evaltrap/numerics";
import { InputError } from "@evaltrap/outcomes";
import { range, sizeOf, type Tensor } from "../graph/value.ts";
import { exportModel } from "../model/export.ts";
import type { Model, Network } from "../model/model.ts";
import { probe } from "../model/probe.ts";
import { loadRuntime, type Runtime } from "../runtime.ts";
import type {
  BackwardPass,
  Batch,
  Examples,
  Hyperparameters,
  Steps,
  Trainer,
  TrainerOptions,
  TrainingState,
} from "../types.ts";
import {
  checkBatch,
  checkChoice,
  checkCount,
  checkHyperparameters,
  checkLabel,
  checkState,
  checkTokenIds,
  countRows,
} from "./checks.ts";
import { drawMasks, gatherRows, optimizerFeeds } from "./feeds.ts";
import { backwardGraph, type Subject } from "./graphs.ts";
import { nameParts, totalSize } from "./layout.ts";
import { firstNonFinite } from "./non-finite.ts";
import { type Optimizer, optimizers } from "./optimizers.ts";
import { createPrograms } from "./programs.ts";

/** Inference always runs on this many rows, so a row's logits do not depend on its neighbours. */
const INFERENCE_ROWS = 256;
/** Bounds the features, masks and logits of one call to the runtime, and so its memory. */
const NUMBERS_PER_CALL = 2 ** 23;

const floats = ({ data }: Tensor): Float32Array => data as Float32Array;

/** Loads ONNX Runtime and checks that the model can be trained. */
export async function createTrainer(model: Model, options: TrainerOptions = {}): Promise<Trainer> {
  const { optimizer = "adamw", backend = "auto", threads = 1 } = options;
  checkChoice("optimizer", optimizer, Object.keys(optimizers));
  checkChoice("backend", backend, ["auto", "native", "wasm"]);
  checkCount("threads", threads, 1);
  const runtime = await loadRuntime({ backend, threads });
  return trainerFor(runtime, await rehearse(runtime, model as Network, optimizers[optimizer]));
}

/** Finds the number of classes, and throws for an untrainable node before work starts. */
async function rehearse(runtime: Runtime, network: Network, optimizer: Optimizer) {
  const sampleRows = network.fixedRows ?? 3;
  const sample = await probe(runtime, network, sampleRows);
  const { shape, type } = sample.get(network.logits) as Tensor;
  const [leading = 1, ...rest] = shape;
  if (
    type !== "float32" ||
    leading !== sampleRows ||
    rest.filter((length) => length > 1).length > 1
  ) {
    throw new InputError(
      "not-a-classifier",
      `For ${sampleRows} rows the model gives ${type} of shape [${shape.join(", ")}]. A classifier gives float32 of shape [rows, classes], or one logit a row.`,
    );
  }
  const plan = { network, optimizer, classes: Math.max(2, sizeOf(rest)) };
  backwardGraph({ ...plan, sample, rows: network.fixedRows ? 2 * sampleRows : sampleRows }, []);
  return plan;
}

function trainerFor(runtime: Runtime, plan: Subject): Trainer {
  const { network, optimizer, classes } = plan;
  const width = network.features;
  const programs = createPrograms(runtime, plan);
  const weightSizes = {
    parameters: totalSize(network.parameters),
    statistics: totalSize(network.statistics),
  };
  const momentsSize = weightSizes.parameters * optimizer.moments;
  // Fresh memory for each call's rows costs page faults and collections. A call takes one of these
  // for as long as it runs, so that runs which share the trainer never share a buffer.
  const spareBuffers: ArrayBufferLike[] = [];
  const named = (vector: Float32Array) => nameParts(network.parameters, vector);

  function checkSteps(state: TrainingState, examples: Examples, batches: readonly Batch[]): void {
    checkState(state, { ...weightSizes, moments: momentsSize });
    countRows(examples.features, width, examples.labels);
    for (const batch of batches) {
      checkBatch(examples, batch, classes);
      checkTokenIds(network, examples.features, batch);
    }
  }

  /** One call to the runtime, on batches of one size. */
  async function advance(
    state: TrainingState,
    examples: Examples,
    batches: readonly Batch[],
    options: Hyperparameters,
  ) {
    const program = await programs.get("train", batches[0].length);
    const steps = batches.length;
    const [features, labels] = gatherRows(examples, batches, width, spareBuffers.pop());
    const inputs = [
      ...optimizerFeeds(state, options, steps),
      state.statistics,
      features,
      labels,
      ...drawMasks(program.masks, state, steps),
    ];
    const results = await program.run(inputs, steps);
    spareBuffers.push(features.buffer);
    const [parameters, moments, statistics, rowLosses, logits] = results.map(floats);
    const next = { step: state.step + steps, seed: state.seed, parameters, statistics, moments };
    return { next, rowLosses, logits };
  }

  async function differentiate(
    purpose: "backward" | "trace",
    ...call: Parameters<Trainer["backward"]>
  ) {
    const [state, examples, batch, { lossScale = 1 } = {}] = call;
    checkSteps(state, examples, [batch]);
    const program = await programs.get(purpose, batch.length);
    const results = await program.run([
      state.parameters,
      state.statistics,
      ...gatherRows(examples, [batch], width),
      Float32Array.of(lossScale),
      ...drawMasks(program.masks, state, 1),
    ]);
    const [rowLosses, logits, flatGradient, statistics] = results.map(floats);
    const gradients = named(flatGradient);
    const pass = { loss: mean(rowLosses), logits, flatGradient, gradients, statistics };
    return { pass, tensors: results.slice(4) };
  }

  async function update(
    state: TrainingState,
    { flatGradient, statistics }: Omit<BackwardPass, "activations">,
    options: Hyperparameters,
  ): Promise<TrainingState> {
    checkState(state, { ...weightSizes, moments: momentsSize });
    checkHyperparameters(options);
    const program = await programs.get("update");
    const results = await program.run([...optimizerFeeds(state, options, 1), flatGradient]);
    const [parameters, moments] = results.map(floats);
    return { step: state.step + 1, seed: state.seed, parameters, statistics, moments };
  }

  async function infer(state: TrainingState, features: Float32Array, labels?: Int32Array) {
    checkState(state, weightSizes);
    const rows = countRows(features, width, labels);
    // Prediction from a float input truncates its ids, as the ONNX file does. Saved runs that scaled
    // their ids rely on that.
    const isChecked = network.tokenIds && (labels || network.inputType !== "float32");
    if (isChecked) checkTokenIds(network, features, range(rows));
    const program = await programs.get("infer", INFERENCE_ROWS);
    const chunk = new Float32Array(INFERENCE_ROWS * width);
    const chunkLabels = new Int32Array(INFERENCE_ROWS);
    const [logits, rowLosses] = [new Float32Array(rows * classes), new Float32Array(rows)];
    for (let start = 0; start < rows; start += INFERENCE_ROWS) {
      const count = Math.min(INFERENCE_ROWS, rows - start);
      chunk.set(features.subarray(start * width, (start + count) * width));
      if (labels) chunkLabels.set(labels.subarray(start, start + count));
      const results = await program.run([state.parameters, state.statistics, chunk, chunkLabels]);
      rowLosses.set(floats(results[0]).subarray(0, count), start);
      logits.set(floats(results[1]).subarray(0, count * classes), start * classes);
    }
    return { logits, rowLosses };
  }

  return {
    classes,
    backend: runtime.backend,
    warnings: [...runtime.warnings, ...network.warnings],
    release: programs.release,

    initialState: (seed) => ({
      step: 0,
      seed,
      parameters: network.initialParameters(seed),
      statistics: network.initialStatistics(),
      moments: new Float32Array(momentsSize),
    }),

    async train(state, examples, batches, options) {
      checkSteps(state, examples, batches);
      checkHyperparameters(options);
      const result: Steps = { state, losses: new Float64Array(batches.length), logits: [] };
      for (let done = 0; done < batches.length; ) {
        const rows = batches[done].length;
        const { masks } = await programs.get("train", rows);
        const perStep = rows * (width + classes) + totalSize(masks.map(({ value }) => value));
        const upcoming = batches.slice(done, done + Math.ceil(NUMBERS_PER_CALL / perStep));
        const change = upcoming.findIndex((batch) => batch.length !== rows);
        const alike = change < 0 ? upcoming : upcoming.slice(0, change);
        const call = await advance(result.state, examples, alike, options);
        result.state = call.next;
        for (const offset of range(alike.length)) {
          const [start, end] = [offset * rows, (offset + 1) * rows];
          result.losses[done++] = mean(call.rowLosses.subarray(start, end));
          if (options.logits)
            result.logits.push(call.logits.subarray(start * classes, end * classes));
        }
      }
      return result;
    },

    async backward(...call) {
      const { pass, tensors } = await differentiate("backward", ...call);
      const activations = network.activations.map(({ name, isConvolved }, index) => {
        const { shape } = tensors[index];
        const unitAxis = isConvolved ? 1 : shape.length - 1;
        return { name, shape, values: floats(tensors[index]), unitAxis };
      });
      return { ...pass, activations };
    },

    update,
    parametersOf: (state) => named(state.parameters),

    async findNonFinite(state, examples, batch, options) {
      const { pass, tensors } = await differentiate("trace", state, examples, batch);
      const next = await update(state, pass, options);
      const step = { ...pass, before: named(state.parameters), after: named(next.parameters) };
      return firstNonFinite(network, gatherRows(examples, [batch], width)[0], step, tensors);
    },

    predict: async (state, features) => (await infer(state, features)).logits,

    async evaluate(state, { features, labels }) {
      if (labels.length === 0) throw new InputError("no-rows", "There are no rows to evaluate.");
      for (let row = 0; row < labels.length; row++) checkLabel(labels, row, classes);
      const { logits, rowLosses } = await infer(state, features, labels);
      return { logits, loss: mean(rowLosses) };
    },

    exportModel(state) {
      checkState(state, weightSizes);
      return exportModel(network, state);
    },
  };
}
