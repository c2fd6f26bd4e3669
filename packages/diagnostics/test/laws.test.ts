import { readdirSync } from "node:fs";
import * as diagnostics from "@evaltrap/diagnostics";
import { afterEach, describe, expect, test, vi } from "vitest";
import { count, inputError, normals, normalTensor } from "./support.ts";

const factories = { ...diagnostics };
const tracked = { examples: 40 };
const CASES = [
  ["areaUnderMargin", tracked],
  ["batchInspection", { classes: 3 }],
  ["dataMap", tracked],
  ["earlyStopping", {}],
  ["el2n", tracked],
  ["forgetting", tracked],
  ["gradientConfusion", {}],
  ["gradientHealth", {}],
  ["gradientNoiseScale", { from: "slices" }],
  ["gradientNoiseScale", { from: "exampleSquaredNorms" }],
  ["gradientNoiseScale", { from: "accumulation" }],
  ["neuralCollapse", {}],
  ["plasticity", {}],
];

function signalsAt(step: number) {
  let seed = 100 * step;
  const model = (mean: number) => ({ w: normals(12, seed++, mean), b: normals(3, seed++, mean) });
  return {
    step,
    inputs: normalTensor([18, 4], seed++),
    labels: Float32Array.from(count(18), (row) => row % 3),
    ids: Float32Array.from(count(18), (row) => (3 * step + row) % 39),
    logits: normals(18 * 3, seed++),
    gradients: model(1),
    parameters: model(100),
    updatedParameters: model(100),
    slices: { rows: 9, gradients: [model(1), model(1)] },
    exampleSquaredNorms: normals(18, seed++, 100),
    accumulation: { rows: 9, count: 2, squaredNorms: normals(2, seed++, 70) },
    activations: { hidden: normalTensor([18, 5], seed++) },
    embeddings: normalTensor([18, 5], seed++),
    classifier: normalTensor([3, 5], seed++),
    validationLoss: 1 + 1 / step,
  };
}

/** The path to every array of values, and to the loss, in the signals that the instrument reads. */
function leavesOf({ needs, accepts }) {
  const walk = (value, path: string[]) => {
    if (ArrayBuffer.isView(value) || path[0] === "validationLoss") return [path];
    if (typeof value !== "object") return [];
    return Object.entries(value).flatMap(([key, child]) => walk(child, [...path, key]));
  };
  return [...needs, ...accepts].flatMap((signal) => walk(signalsAt(1)[signal], [signal]));
}

function spoiled(step: number, path: string[], spoil) {
  const signals = signalsAt(step);
  const holder = path.slice(0, -1).reduce((value, key) => value[key], signals);
  holder[path.at(-1)] = spoil(holder[path.at(-1)]);
  return signals;
}

const outputs = (instrument) => ({
  reading: instrument.reading(),
  findings: instrument.findings(),
  summary: instrument.summary(),
  scores: instrument.scores?.(),
  saved: instrument.save(),
});
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const errorsOf = (instrument) => instrument.findings().filter((one) => one.severity === "error");

afterEach(() => vi.restoreAllMocks());

test("every instrument is under these laws", () => {
  const files = readdirSync(new URL("../src/instruments", import.meta.url));
  const names = files.map((file) =>
    file.replace(".ts", "").replace(/-(.)/g, (_, c) => c.toUpperCase()),
  );
  expect(new Set(CASES.map(([name]) => name))).toEqual(new Set(names));
});

test("no two instruments share a summary key", () => {
  const keys = [...new Map(CASES)].flatMap(([name, options]) =>
    Object.keys(factories[name](options).summary()),
  );
  expect(keys).toEqual([...new Set(keys)]);
});

describe.each(CASES)("%s %j", (name, options) => {
  const create = () => factories[name](options);
  function run(from: number, to: number, instrument = create()) {
    for (let step = from; step <= to; step++) instrument.observe(signalsAt(step));
    return instrument;
  }

  /** Either an error finding, or an InputError that leaves the state as it was. */
  function expectRefusal(signals, label: string) {
    const instrument = run(1, 3);
    const before = instrument.save();
    try {
      instrument.observe(signals);
    } catch (error) {
      expect(error, label).toBeInstanceOf(diagnostics.InputError);
      expect(instrument.save(), label).toEqual(before);
      return;
    }
    expect(errorsOf(instrument), label).not.toEqual([]);
    const { scores: _, ...plain } = outputs(instrument);
    expect(throughJson(plain), label).toEqual(plain);
  }

  test("knows nothing at first, then fills the same summary keys without an error", () => {
    const fresh = create();
    expect(fresh.reading()).toBeNull();
    expect(new Set(Object.values(fresh.summary()))).toEqual(new Set([null]));
    const used = run(1, 12);
    expect(Object.keys(used.summary())).toEqual(Object.keys(fresh.summary()));
    expect(throughJson(used.summary())).toEqual(used.summary());
    expect(Object.values(used.summary()).some(Number.isFinite)).toBe(true);
    expect(errorsOf(used)).toEqual([]);
  });

  test("leaves its inputs unchanged to the bit, and draws no shared random number", () => {
    const draw = vi.spyOn(Math, "random");
    const signals = signalsAt(1);
    const instrument = create();
    instrument.observe(signals);
    outputs(instrument);
    expect(draw).not.toHaveBeenCalled();
    expect(signals).toStrictEqual(signalsAt(1));
  });

  test("keeps no reference to its inputs or its readings", () => {
    const signals = signalsAt(1);
    const instrument = create();
    instrument.observe(signals);
    for (const path of leavesOf(instrument)) {
      path.reduce((value, key) => value[key], signals).fill?.(NaN);
    }
    const reading = instrument.reading();
    for (const key of Object.keys(reading)) reading[key] = NaN;
    instrument.scores?.().fill(0);
    expect(outputs(instrument)).toEqual(outputs(run(1, 1)));
  });

  test.each([0, 1, 9])("continues identically from JSON saved after %i steps", (steps) => {
    const restored = run(30, 31);
    restored.restore(throughJson(run(1, steps).save()));
    expect(outputs(run(steps + 1, 14, restored))).toEqual(outputs(run(1, 14)));
  });

  test("refuses a newer, foreign or incomplete state", () => {
    const saved = run(1, 2).save();
    const restore = (change) => () => create().restore({ ...saved, ...change });
    expect(restore({ schema_version: 2 })).toThrow(inputError("newer-state"));
    expect(restore({ name: "other" })).toThrow(inputError("bad-state"));
    expect(restore({ state: {} })).toThrow(inputError("bad-state"));
  });

  test("its state does not grow with the steps", () => {
    const size = (steps: number) => JSON.stringify(run(1, steps).save()).length;
    expect(size(300)).toBeLessThan(1.2 * size(30));
  });

  test.each([NaN, Infinity, -Infinity])("never passes over a %d", (bad) => {
    for (const path of leavesOf(create())) {
      const spoil = (value) => (typeof value === "number" ? bad : value.with(1, bad));
      expectRefusal(spoiled(4, path, spoil), path.join("."));
    }
  });

  test("never passes over an empty array or one of another type", () => {
    for (const path of leavesOf(create())) {
      for (const spoil of [
        () => new Float32Array(0),
        (value) => new BigInt64Array(value.length ?? 1),
        (value) => Promise.resolve(value),
      ]) {
        expectRefusal(spoiled(4, path, spoil), path.join("."));
      }
    }
  });

  test("never passes over arrays whose lengths disagree", () => {
    // These may have any length: nothing else that the instrument reads fixes it.
    const free = options.from && options.from !== "slices" ? /./ : /validationLoss/;
    for (const path of leavesOf(create()).filter(([signal]) => !free.test(signal))) {
      expectRefusal(
        spoiled(4, path, (values) => values.slice(1)),
        path.join("."),
      );
    }
    expect(() => create().observe({ step: 1 })).toThrow(inputError("missing-signal"));
  });

  test("refuses a misspelt option", () => {
    const misspelt = () => factories[name]({ ...options, treshold: 1 });
    expect(misspelt).toThrow(inputError("unknown-option"));
  });
});
