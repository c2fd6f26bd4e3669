import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createTrainer, loadModel, parseModel, readModelBytes } from "@evaltrap/trainer";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { valueInfo } from "../src/graph/protos.ts";
import {
  buildModel,
  encode,
  expectClose,
  fixture,
  floats,
  integers,
  node,
  normals,
  runInRuntime,
} from "./helpers.ts";

const scratch = mkdtempSync(join(tmpdir(), "trainer-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const refusal = (code, text) => ({
  name: "InputError",
  code,
  message: expect.stringContaining(text),
});
const namesIn = (model) => model.parameters.map(({ name }) => name);

/** A linear layer to `h`, and then `nodes`. */
function linear(nodes = [node("Identity", ["h"], ["y"])], { tensors, classes = 3, ...rest } = {}) {
  return buildModel({
    shape: ["n", 4],
    nodes: [node("MatMul", ["x", "w"], ["h"]), ...nodes],
    tensors: { w: floats([4, classes]), ...tensors },
    ...rest,
  });
}

describe("a side file", () => {
  const weights = Buffer.from(floats([4, 3]).data.buffer);
  const folder = join(scratch, "model");
  mkdirSync(join(folder, "inner"), { recursive: true });
  writeFileSync(join(folder, "inner/w.data"), Buffer.concat([Buffer.alloc(3), weights]));
  writeFileSync(join(scratch, "outside.data"), weights);
  symlinkSync("inner/w.data", join(folder, "near.data"));
  symlinkSync("../outside.data", join(folder, "far.data"));
  symlinkSync("..", join(folder, "up"));

  function write(entries) {
    const proto = linear();
    Object.assign(proto.graph.initializer[0], {
      rawData: new Uint8Array(),
      dataLocation: 1,
      externalData: Object.entries(entries).map(([key, value]) => ({
        $typeName: "onnx.StringStringEntryProto",
        key,
        value,
      })),
    });
    writeFileSync(join(folder, "model.onnx"), encode(proto));
    return join(folder, "model.onnx");
  }

  test.each(["inner/w.data", "near.data"])(
    "at %s is read, and exported inside",
    async (location) => {
      const trainer = await createTrainer(await loadModel(write({ location, offset: "3" })));
      const state = trainer.initialState(1);
      expect(state.parameters).toEqual(floats([4, 3]).data);
      expect(namesIn(parseModel(trainer.exportModel(state)))).toEqual(["w"]);
    },
  );

  test("is taken into the bytes that travel", async () => {
    const bytes = await readModelBytes(write({ location: "near.data", offset: "3" }));
    const trainer = await createTrainer(parseModel(bytes));
    expect(trainer.initialState(1).parameters).toEqual(floats([4, 3]).data);
  });

  test.each(["../outside.data", "far.data", "up/outside.data", join(scratch, "outside.data")])(
    "outside the folder is refused (%#)",
    async (location) => {
      const loading = loadModel(write({ location }));
      await expect(loading).rejects.toMatchObject(refusal("weights-outside-folder", location));
    },
  );

  test.each([
    [{ location: "gone.data" }, "missing-weights", "gone.data"],
    [{ location: "inner" }, "missing-weights", "no such file"],
    [{ location: "near.data", offset: "8", length: "48" }, "missing-weights", "has 51 bytes"],
    [{ location: "near.data", length: "8" }, "invalid-model", "holds 2 numbers"],
  ])("that is missing or short is named: %j", async (entries, code, text) => {
    await expect(loadModel(write(entries))).rejects.toMatchObject(refusal(code, text));
  });

  test("counts towards the size limit, and cannot be reached from bytes alone", async () => {
    writeFileSync(join(folder, "huge.data"), "");
    truncateSync(join(folder, "huge.data"), 2 ** 32);
    const path = write({ location: "huge.data" });
    await expect(loadModel(path)).rejects.toMatchObject(refusal("model-too-large", "256 MiB"));
    expect(() => parseModel(readFileSync(path))).toThrow("loadModel");
  });
});

describe("a file that cannot be trained", () => {
  test.each([
    ["", "empty"],
    ["id,label\n1,cat\n", "another format"],
    ["PK\x03\x04archive/data.pkl", "torch.onnx.export"],
    ["version https://git-lfs.github.com/spec/v1\n", "git lfs pull"],
    [readFileSync(fixture("mlp.torchscript.onnx")).subarray(0, 300), "cut short"],
  ])("is not ONNX (%#)", async (content, hint) => {
    writeFileSync(join(scratch, "other.onnx"), content);
    const loading = loadModel(join(scratch, "other.onnx"));
    await expect(loading).rejects.toMatchObject(refusal("not-onnx", hint));
  });

  test("is missing, or a folder", async () => {
    await expect(loadModel(join(scratch, "no.onnx"))).rejects.toMatchObject(
      refusal("missing-file", "no.onnx"),
    );
    await expect(loadModel(scratch)).rejects.toMatchObject(refusal("unreadable-file", "folder"));
  });

  const twoInputs = linear();
  twoInputs.graph.input.push(valueInfo("mask", { type: "float32", shape: [4] }));
  const hardmax = { ...node("Hardmax", ["h"], ["y"]), name: "/head/Hardmax" };
  const foreign = { ...node("Gelu", ["h"], ["y"]), domain: "com.microsoft" };
  const noise = [node("RandomNormal", [], ["r"], { shape: [3] }), node("Add", ["h", "r"], ["y"])];
  const diagonal = node("Einsum", ["h", "square"], ["y"], { equation: "ij,jj->ij" });
  const reshaping = node("Reshape", ["h", "to"], ["y"]);
  test.each([
    ["unsupported-operator", 'Hardmax (node "/head/Hardmax")', linear([hardmax])],
    ["unsupported-operator", "Gelu", linear([foreign])],
    ["unsupported-operator", "RandomNormal", linear(noise)],
    [
      "unsupported-operator",
      "diagonals",
      linear([diagonal], { tensors: { square: floats([3, 3]) } }),
    ],
    [
      "unsupported-operator",
      "float16",
      linear([node("Cast", ["h"], ["half"], { to: 10 }), node("Cast", ["half"], ["y"], { to: 1 })]),
    ],
    ["not-a-classifier", "float64", linear([node("Cast", ["h"], ["y"], { to: 11 })])],
    ["unsupported-opset", "opset 12", linear(undefined, { opset: 12 })],
    ["not-a-classifier", "2 inputs (x, mask)", twoInputs],
    ["not-a-classifier", "bool", linear(undefined, { type: "bool" })],
    ["not-a-classifier", "[n, time, 4]", linear(undefined, { shape: ["n", "time", 4] })],
    [
      "not-a-classifier",
      "no float32 weights",
      buildModel({ shape: [1, 4], nodes: [node("Relu", ["x"], ["y"])] }),
    ],
    [
      "not-a-classifier",
      "[3, 2, 2]",
      linear([reshaping], { classes: 4, tensors: { to: integers([-1, 2, 2]) } }),
    ],
    [
      "invalid-model",
      "may have fixed it",
      linear([reshaping], { tensors: { to: integers([2, 3]) } }),
    ],
    ["invalid-model", "[3, 5]", linear(undefined, { shape: ["n", 5] })],
  ])("gives %s, naming %s", async (code, text, proto) => {
    const opening = (async () => createTrainer(parseModel(encode(proto))))();
    await expect(opening).rejects.toMatchObject(refusal(code, text));
  });

  test("gives a model or a clear error when any byte is damaged", async () => {
    const bytes = readFileSync(fixture("normalised.torchscript.onnx"));
    const property = fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (at, byte) => {
      const opening = (async () => createTrainer(parseModel(bytes.with(at, byte))))();
      expect(
        await opening.then(
          () => "model",
          ({ name }) => name,
        ),
      ).toMatch(/^(model|InputError)$/);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("what is trained", () => {
  test("leaves out scalars, masks, generated constants and the scaling of the input", () => {
    const others = {
      half: floats([], [0.5]),
      mask: floats([3], [0, -Infinity, 0]),
      "onnx::Mul_7": floats([3]),
      gain: floats([3]),
    };
    const names = Object.keys(others);
    const nodes = [
      node("Sub", ["x", "centre"], ["centred"]),
      node("MatMul", ["centred", "onnx::MatMul_3"], ["h0"]),
      ...names.map((name, at) => node("Mul", [`h${at}`, name], [`h${at + 1}`])),
    ];
    const tensors = { centre: floats([4]), "onnx::MatMul_3": floats([4, 3]), ...others };
    const proto = buildModel({ shape: ["n", 4], nodes, tensors, output: "h4" });
    expect(namesIn(parseModel(encode(proto)))).toEqual(["onnx::MatMul_3", "gain"]);
  });

  test("is reported when the TorchScript exporter merged layers into a convolution", async () => {
    const nodes = [node("Conv", ["x", "onnx::Conv_9"], ["y"])];
    const proto = buildModel({
      shape: ["n", 1, 4],
      nodes,
      tensors: { "onnx::Conv_9": floats([3, 1, 4]) },
    });
    const { warnings } = await createTrainer(parseModel(encode(proto)));
    expect(warnings.map(({ code }) => code)).toEqual(["parameters-folded"]);
  });

  test("leaves out frozen tensors", async () => {
    const path = fixture("mlp.dynamo.onnx");
    const frozen = ["0.weight", "0.bias"];
    expect(namesIn(await loadModel(path, { frozen }))).toEqual(["2.weight", "2.bias"]);
    const misspelt = loadModel(path, { frozen: ["0.wieght"] });
    await expect(misspelt).rejects.toMatchObject(refusal("unknown-parameter", '"0.weight"'));
  });
});

test.each([
  ["softmax", 3, [node("Softmax", ["h"], ["y"])]],
  ["sigmoid and squeeze", 1, [node("Sigmoid", ["h"], ["p"]), node("Squeeze", ["p"], ["y"])]],
])("a model that ends in %s is trained on what comes before", async (_, classes, nodes) => {
  const examples = { features: normals(8, "rows"), labels: Int32Array.of(0, 1) };
  const runs = [];
  for (const ending of [nodes, undefined]) {
    const trainer = await createTrainer(parseModel(encode(linear(ending, { classes }))));
    const { state } = await trainer.train(trainer.initialState(1), examples, [[0, 1], [1]], {
      learningRate: 0.1,
    });
    runs.push({ trainer, state });
  }
  const [{ trainer, state }, plain] = runs;
  expect(state).toEqual(plain.state);

  const row = examples.features.slice(0, 4);
  const odds = (await trainer.predict(state, row)).map(Math.exp);
  const probabilities = odds.map((each) => each / odds.reduce((sum, other) => sum + other));
  const output = await runInRuntime(trainer.exportModel(state), row, [1, 4]);
  expectClose(output.data, probabilities.slice(-classes));
});

test("a model that squeezes away the axis of a single row still takes one", async () => {
  const nodes = [node("Squeeze", ["h"], ["s"]), node("Gemm", ["s", "head"], ["y"])];
  const proto = linear(nodes, { tensors: { head: floats([3, 2]) } });
  const trainer = await createTrainer(parseModel(encode(proto)));
  const examples = { features: normals(4, "row"), labels: Int32Array.of(1) };
  const gradient = async (rows) =>
    (await trainer.backward(trainer.initialState(1), examples, rows)).flatGradient;
  expectClose(await gradient([0]), await gradient([0, 0, 0]));
});
