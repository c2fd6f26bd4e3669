import { createTrainer, loadModel, parameterHash, parseModel } from "@evaltrap/trainer";
import { describe, expect, test } from "vitest";
import recorded from "./fixtures/pytorch.json";
import { expectClose, fixture, runInRuntime } from "./helpers.ts";

const ALL_ROWS = [0, 1, 2, 3, 4];
const exporters = ["torchscript", "torchscript-fixed", "dynamo", "dynamo-fixed"];
const models = Object.keys(recorded).flatMap((name) =>
  // PyTorch's fused attention needs opset 14.
  [...exporters, ...(name === "encoder" ? [] : ["torchscript-13"])].map((kind) => [name, kind]),
);

async function open(name, kind, options = {}) {
  const model = await loadModel(fixture(`${name}.${kind}.onnx`));
  const trainer = await createTrainer(model, options);
  const { features, labels } = recorded[name];
  const examples = { features: Float32Array.from(features), labels: Int32Array.from(labels) };
  return { model, trainer, examples, start: trainer.initialState(1) };
}

describe.each(models)("%s from the %s exporter", (name, kind) => {
  test("gives PyTorch's logits, gradient and short run", async () => {
    const { model, trainer, examples, start } = await open(name, kind, { optimizer: "sgd" });
    const { logits, sgd } = recorded[name];
    expect(trainer.warnings).toEqual([]);
    expect(model.trainingVersion).toBe(1);
    expectClose(await trainer.predict(start, examples.features), logits);
    // Dropout's masks come from our streams, so PyTorch has no run to compare.
    if (!sgd) return;

    // Exporters rename and transpose weights, so the numbers are compared in sorted order.
    // The run below shows that each also went to the right place.
    const { flatGradient } = await trainer.backward(start, examples, ALL_ROWS);
    expectClose(flatGradient.toSorted(), Float32Array.from(sgd.gradient).sort());
    const batches = sgd.losses.map(() => ALL_ROWS);
    const run = await trainer.train(start, examples, batches, {
      learningRate: 0.1,
      weightDecay: 0.1,
    });
    expectClose(run.losses, sgd.losses);
    expectClose(await trainer.predict(run.state, examples.features), sgd.logits);
  });

  test("ends on one hash however it is stepped, and exports what it learnt", async () => {
    const { model, trainer, examples, start } = await open(name, kind);
    const batches = [[0, 1, 2], [4, 3, 0], [1, 1, 2], [3]];
    const settings = { learningRate: 0.05, weightDecay: 0.01 };
    const { state } = await trainer.train(start, examples, batches, settings);
    let observed = start;
    for (const batch of batches) {
      observed = await trainer.update(
        observed,
        await trainer.backward(observed, examples, batch),
        settings,
      );
    }
    expect(observed).toEqual(state);
    expect(state.parameters.every(Number.isFinite)).toBe(true);

    const exported = parseModel(trainer.exportModel(state));
    const reloaded = (await createTrainer(exported)).initialState(1);
    expect(exported.parameters).toEqual(model.parameters);
    expect(parameterHash(reloaded)).toBe(parameterHash(state));
    if (/(fixed|13)$/.test(kind) || ["cnn", "binary"].includes(name)) return;
    const shape = [ALL_ROWS.length, ...model.inputShape];
    const output = await runInRuntime(trainer.exportModel(state), examples.features, shape);
    expectClose(await trainer.predict(state, examples.features), output.data);
  });
});

test.each(["native", "wasm"])("30 steps of AdamW follow PyTorch's on %s", async (backend) => {
  const { trainer, examples, start } = await open("mlp", "torchscript", { backend });
  const { losses, logits } = recorded.mlp.adamw;
  const batches = losses.map(() => ALL_ROWS);
  const run = await trainer.train(start, examples, batches, {
    learningRate: 0.01,
    weightDecay: 0.1,
  });
  expect(trainer.backend).toEqual({ name: backend, version: expect.stringMatching(/^1\.\d+/) });
  expectClose(run.losses, losses);
  expectClose(await trainer.predict(run.state, examples.features), logits);
});

test.each(["cnn", "encoder", "normalised"])("%s has PyTorch's gradient on wasm", async (name) => {
  const { trainer, examples, start } = await open(name, "dynamo", { backend: "wasm" });
  const { flatGradient } = await trainer.backward(start, examples, ALL_ROWS);
  expectClose(flatGradient.toSorted(), Float32Array.from(recorded[name].sgd.gradient).sort());
});

test.each(exporters)("hidden activations from %s have real rows and a unit axis", async (kind) => {
  const seen = async (name) => {
    const { trainer, examples, start } = await open(name, kind);
    const { activations } = await trainer.backward(start, examples, ALL_ROWS);
    return activations.map(({ shape, unitAxis }) => `${shape.join("×")} along ${unitAxis}`);
  };
  expect(await seen("cnn")).toEqual(["5×4×10×10 along 1", "5×4×3×3 along 1"]);
  expect(await seen("encoder")).toEqual(["5×3×6 along 2", "5×3×6 along 2"]);
  expect(await seen("residual")).toEqual(Array(3).fill("5×6 along 1"));
  expect(await seen("binary")).toEqual(["5×6 along 1"]);
});

test("a GELU that is spelt out with Erf is observed whole", async () => {
  const [spelt, fused] = await Promise.all(
    ["torchscript", "dynamo"].map(async (kind) => {
      const { trainer, examples, start } = await open("residual", kind);
      return (await trainer.backward(start, examples, ALL_ROWS)).activations[1].values;
    }),
  );
  expectClose(spelt, fused);
});

test.each(exporters)("dropout from %s draws its masks from the seed and step", async (kind) => {
  const { trainer, examples, start } = await open("dropout", kind);
  const logitsAt = async (change) =>
    (await trainer.backward({ ...start, ...change }, examples, ALL_ROWS)).logits;
  expect(await logitsAt({})).toEqual(await logitsAt({}));
  expect(await logitsAt({ step: 1 })).not.toEqual(await logitsAt({}));
  expect(await logitsAt({ seed: 2 })).not.toEqual(await logitsAt({}));

  // The last layer is linear, so over many masks its logits average to those of inference.
  const options = { learningRate: 0, logits: true };
  const { logits } = await trainer.train(start, examples, Array(4000).fill(ALL_ROWS), options);
  const average = logits[0].map((_, at) => logits.reduce((sum, each) => sum + each[at], 0) / 4000);
  expectClose(average, recorded.dropout.logits, 0.015);
});

test("a parameter that the exporter folded into a constant is reported", async () => {
  const { warnings } = await createTrainer(await loadModel(fixture("folded.onnx")));
  expect(warnings).toEqual([
    { code: "parameters-folded", message: expect.stringMatching(/has 5 trainable .* had 6/) },
  ]);
});
