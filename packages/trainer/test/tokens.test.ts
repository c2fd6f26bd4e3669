import { readFileSync } from "node:fs";
import { createTrainer, loadModel, parameterHash, parseModel } from "@evaltrap/trainer";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import recorded from "./fixtures/tokens/pytorch.json";
import { buildModel, encode, expectClose, fixture, floats, integers, node } from "./helpers.ts";

const ALL_ROWS = [0, 1, 2, 3, 4];
const SETTINGS = { learningRate: 0.1, weightDecay: 0.1 };
const exporters = ["torchscript", "torchscript-13", "dynamo", "dynamo-unoptimised"];
const models = Object.keys(recorded)
  .flatMap((name) => exporters.map((kind) => [name, kind]))
  .filter(([name, kind]) => name !== "detached" || kind.startsWith("dynamo"));

/** Where the file leaves a doubt. Every other export gives no warning. */
const WARNINGS = {
  "padded.torchscript": ["padding-assumed"],
  "padded.torchscript-13": ["padding-assumed"],
  "detached.dynamo": ["detach-removed"],
  "tied.torchscript": ["weights-tied"],
  "tied.torchscript-13": ["weights-tied"],
};

async function open(name, kind, { frozen, ...options } = {}) {
  const model = await loadModel(fixture(`tokens/${name}.${kind}.onnx`), { frozen });
  const trainer = await createTrainer(model, { optimizer: "sgd", ...options });
  const { features, labels } = recorded[name];
  const examples = { features: Float32Array.from(features), labels: Int32Array.from(labels) };
  return { model, trainer, examples, start: trainer.initialState(1) };
}

describe.each(models)("%s from the %s exporter", (name, kind) => {
  test("gives PyTorch's gradient and short run", async () => {
    const { model, trainer, examples, start } = await open(name, kind);
    const { gradient, losses, logits } = recorded[name];
    expect(trainer.warnings.map(({ code }) => code)).toEqual(WARNINGS[`${name}.${kind}`] ?? []);
    expect(model.trainingVersion).toBe(2);
    const { flatGradient } = await trainer.backward(start, examples, ALL_ROWS);
    expectClose(flatGradient.toSorted(), Float32Array.from(gradient).sort());
    const run = await trainer.train(start, examples, Array(4).fill(ALL_ROWS), SETTINGS);
    expectClose(run.losses, losses);
    expectClose(await trainer.predict(run.state, examples.features), logits);
  });

  test("goes on from its exported file as it would have", async () => {
    const { trainer, examples, start } = await open(name, kind);
    const step = async (by, state) => (await by.train(state, examples, [ALL_ROWS], SETTINGS)).state;
    const state = await step(trainer, start);
    const again = await createTrainer(parseModel(trainer.exportModel(state)), { optimizer: "sgd" });
    expect(parameterHash(await step(again, again.initialState(1)))).toBe(
      parameterHash(await step(trainer, state)),
    );
  });
});

test.each(["padded", "detached"])("%s has PyTorch's gradient on wasm", async (name) => {
  const { trainer, examples, start } = await open(name, "dynamo", { backend: "wasm" });
  const { flatGradient } = await trainer.backward(start, examples, ALL_ROWS);
  expectClose(flatGradient.toSorted(), Float32Array.from(recorded[name].gradient).sort());
});

test.each(exporters)("the padding row from %s stays zero under AdamW", async (kind) => {
  const { trainer, examples, start } = await open("padded", kind, { optimizer: "adamw" });
  const { state } = await trainer.train(start, examples, Array(9).fill(ALL_ROWS), SETTINGS);
  const { values } = trainer.parametersOf(state).find(({ name }) => name === "embedding.weight");
  expect(Array.from(values.subarray(8, 12))).toEqual([0, 0, 0, 0]);
});

test("a tensor that is no longer trained by itself can still be frozen", async () => {
  const names = async (...model) => (await open(...model)).model.parameters.map(({ name }) => name);
  expect(await names("detached", "dynamo", { frozen: ["teacher.bias"] })).toEqual(
    await names("detached", "dynamo"),
  );
  const [copy] = /onnx::MatMul_\d+(?=.{0,40}\/head\/MatMul)/s.exec(
    readFileSync(fixture("tokens/tied.torchscript.onnx"), "latin1"),
  );
  expect(await names("tied", "torchscript", { frozen: [copy] })).not.toContain("embedding.weight");
});

test("equal weights in two modules without biases are trained apart, with a warning", async () => {
  const nodes = [
    node("Identity", ["onnx::MatMul_1"], ["onnx::MatMul_2"]),
    { ...node("MatMul", ["x", "onnx::MatMul_1"], ["h"]), name: "/first/MatMul" },
    { ...node("MatMul", ["h", "onnx::MatMul_2"], ["y"]), name: "/second/MatMul" },
  ];
  const tensors = { "onnx::MatMul_1": floats([3, 3]) };
  const model = parseModel(encode(buildModel({ shape: ["n", 3], nodes, tensors })));
  expect(model).toMatchObject({ parameters: { length: 2 }, trainingVersion: 1 });
  expect((await createTrainer(model)).warnings).toEqual([
    { code: "weights-untied", message: expect.stringMatching(/in \/first with .* in \/second/) },
  ]);
});

describe("token ids", () => {
  const upTo = (most) => ({ least: 0, most });
  const refusal = (text) => ({ code: "bad-token-id", message: expect.stringContaining(text) });

  /** `nodes` turn two features into `ids`, which index a table of five rows. */
  function lookup(type, nodes, tensors = {}) {
    const rest = [node("Gather", ["w", "ids"], ["rows"]), node("Flatten", ["rows"], ["y"])];
    const all = { nodes: [...nodes, ...rest], tensors: { w: floats([5, 2]), ...tensors } };
    return parseModel(encode(buildModel({ shape: ["n", 2], type, ...all })));
  }
  const toIds = (name) => node("Cast", [name], ["ids"], { to: 7 });

  test.each(exporters)("from %s are told apart from measurements", async (kind) => {
    expect((await open("mixed", kind)).model.tokenIds).toEqual([upTo(5), null, upTo(3)]);
    expect((await open("padded", kind)).model.tokenIds).toEqual(Array(3).fill(upTo(5)));
  });

  test("are followed through a split, and may be int32", () => {
    const split = node("Split", ["x"], ["a", "b"], { axis: -1, num_outputs: 2 });
    expect(lookup("float32", [split, toIds("b")]).tokenIds).toEqual([null, upTo(4)]);
    expect(lookup("int32", [toIds("x")]).tokenIds).toEqual([upTo(4), upTo(4)]);
  });

  test.each([1.5, -1, 6, Number.NaN])("refuse %s", async (id) => {
    const { trainer, examples, start } = await open("padded", "dynamo");
    examples.features[4] = id;
    const expected = refusal(`Feature 1 of row 1 is ${id}`);
    await expect(trainer.train(start, examples, [[1]], SETTINGS)).rejects.toMatchObject(expected);
    await expect(trainer.evaluate(start, examples)).rejects.toMatchObject(expected);
    await expect(trainer.predict(start, examples.features)).rejects.toMatchObject(expected);
  });

  test.each(["native", "wasm"])("with an offset are checked as they run on %s", async (backend) => {
    const offset = node("Add", ["x", "offsets"], ["ids"]);
    const model = lookup("int64", [offset], { offsets: integers([1, 3]) });
    const trainer = await createTrainer(model, { backend });
    const predict = (...ids) => trainer.predict(trainer.initialState(1), Float32Array.from(ids));
    const { data } = floats([5, 2]);
    expect(await predict(-1, 1)).toEqual(Float32Array.of(data[0], data[1], data[8], data[9]));
    await expect(predict(0, 2)).rejects.toMatchObject(refusal("row 5 of an embedding"));
  });

  test("are not assumed where a model computes its indices from measurements", async () => {
    const model = lookup("float32", [node("Abs", ["x"], ["size"]), toIds("size")]);
    expect([model.tokenIds, model.trainingVersion]).toEqual([undefined, 1]);
    const { warnings } = await createTrainer(model);
    expect(warnings.map(({ code }) => code)).toEqual(["token-ids-unclear"]);
  });
});

test.each(["mixed.torchscript", "tied.torchscript", "detached.dynamo"])(
  "%s gives a model or a clear error when any byte is damaged",
  (name) => {
    const bytes = readFileSync(fixture(`tokens/${name}.onnx`));
    const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, byte) => {
      try {
        parseModel(bytes.with(at, byte));
      } catch (error) {
        expect(error.name, error.stack).toBe("InputError");
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  },
);
