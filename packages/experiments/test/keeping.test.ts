import { train, trainerFor, trainingSettings } from "@evaltrap/experiments";
import { createRandom } from "@evaltrap/numerics";
import { expect, test } from "vitest";
import { weightedLoss, weightedRows } from "../src/class-weights.ts";
import { blobs, prepare } from "./support.ts";

async function run(table, given) {
  const settings = trainingSettings({ label: "label", hidden: [16], ...given });
  const data = await prepare(table, settings);
  const trainer = await trainerFor(data, settings);
  return (await train(data, settings, trainer).finally(() => trainer.release())).result;
}

const overlapping = blobs({ rows: 200, classes: 2, gap: 1 });

test("the best epoch is kept, and every epoch is trained", async () => {
  const { history, kept_epoch, metrics } = await run(overlapping, {
    keep: "best",
    learning_rate: 0.03,
  });
  const losses = history.map(({ validation_loss }) => validation_loss);
  expect([history.length, metrics.validation_loss]).toEqual([30, Math.min(...losses)]);
  expect(kept_epoch).toBeLessThan(30);
});

test("patience as the only rule is obeyed, and a stop names its rule", async () => {
  const early = { early_stopping: true, patience: 40, epochs: 40, learning_rate: 0.01 };
  expect(await run(overlapping, early)).toMatchObject({ stopped_by: "forecast" });
  expect(await run(overlapping, { ...early, stop_rule: "patience" })).toMatchObject({
    epochs_trained: 40,
  });
  const short = await run(overlapping, { ...early, patience: 2, stop_rule: "patience" });
  expect(short).toMatchObject({ stopped_by: "patience", epochs_trained: short.kept_epoch + 2 });
});

test("a class that accuracy hides is named, and weights recover it", async () => {
  const random = createRandom(2);
  const label = Array.from({ length: 3000 }, (_, row) => Number(row % 15 === 0));
  const table = { label, x: label.map((own) => 2 * own + random.normal()) };
  const [plain, weighted] = [
    await run(table, { epochs: 4 }),
    await run(table, { epochs: 4, class_weights: "balanced" }),
  ];
  expect(plain.findings[0]).toMatchObject({ code: "weak-class", subject: "1" });
  // With equal weights the best cut is at 1, and each recall is Φ(1) = 0.84.
  expect(weighted.validation_score.balanced_accuracy).toBeGreaterThan(0.78);
});

test("rows are drawn in proportion to their weights, and the loss is PyTorch's weighted mean", () => {
  const labels = Int32Array.from({ length: 100 }, (_, row) => Number(row < 10));
  const drawn = weightedRows(labels, [1, 9], createRandom(1));
  expect(Math.abs(drawn.filter((row) => labels[row] === 1).length - 50)).toBeLessThan(4);
  const loss = weightedLoss(Float32Array.of(0, 0, Math.log(3), 0), Int32Array.of(0, 1), [1, 3]);
  expect(loss).toBeCloseTo((Math.log(2) + 3 * Math.log(4)) / 4, 6);
});
