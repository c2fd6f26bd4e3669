import { createMlp, createTrainer } from "@evaltrap/trainer";
import { expect, test, vi } from "vitest";

vi.mock("onnxruntime-node", () => {
  throw new Error("Cannot find package 'onnxruntime-node'");
});

const model = createMlp({ features: 1, hidden: [], classes: 2 });

test("without onnxruntime-node, training runs on WASM with a notice and no telemetry", async () => {
  delete process.env.ORT_DISABLE_TELEMETRY;
  const trainer = await createTrainer(model);
  expect(process.env.ORT_DISABLE_TELEMETRY).toBe("1");
  expect(trainer.backend.name).toBe("wasm");
  expect(trainer.warnings.map(({ code }) => code)).toEqual(["wasm-fallback"]);
  const examples = { features: Float32Array.of(-1, 1), labels: Int32Array.of(0, 1) };
  const batches = Array(50).fill([0, 1]);
  const { losses } = await trainer.train(trainer.initialState(1), examples, batches, {
    learningRate: 0.1,
  });
  expect(losses[49]).toBeLessThan(0.05);
});

test("a backend that was asked for is never swapped", async () => {
  expect((await createTrainer(model, { backend: "wasm" })).warnings).toEqual([]);
  const native = createTrainer(model, { backend: "native" });
  await expect(native).rejects.toMatchObject({ code: "backend-unavailable" });
});

test.each([
  ["linux", "with --ignore-scripts"],
  ["darwin", "no native build for darwin-x64"],
])("on %s x64 the notice gives a remedy only if there is one", async (platform, text) => {
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  vi.spyOn(process, "arch", "get").mockReturnValue("x64");
  const native = createTrainer(model, { backend: "native" }).finally(() => vi.restoreAllMocks());
  await expect(native).rejects.toThrow(text);
});
