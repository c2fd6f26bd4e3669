import { trainingSettings } from "@evaltrap/experiments";
import { createMlp } from "@evaltrap/trainer";
import { expect, test } from "vitest";
import { blobs, codesOf, prepare } from "./support.ts";

const table = blobs();

test.each([
  [{ learnin_rate: 1 }, 'Did you mean "learning_rate"'],
  [{ epochs: 1.5 }, "epochs is 1.5"],
  [{ learning_rate: "0.1" }, 'learning_rate is "0.1"'],
  [{ hidden: 64 }, "list of layer widths"],
  [{ label: undefined }, "label is missing"],
  [{ early_stopping: true, validation_share: 0 }, "needs a validation share"],
])("the settings %j are refused", (given, message) => {
  expect(() => trainingSettings({ label: "y", ...given })).toThrow(message);
});

test("regime_hint is named when it is a feature of a benchmark table", async () => {
  const { label, ...features } = table;
  const regime_hint = label.map((_, row) => (row % 2 ? "coupled" : "baseline"));
  const benchmark = { ...features, regime_hint, label_stable: label };
  const codes = async (columns, settings) => codesOf(await prepare(columns, settings));
  expect(await codes(benchmark, { label: "label_stable" })).toEqual(["regime-hint-feature"]);
  expect(await codes(benchmark, { label: "label_stable", ignore: ["regime_hint"] })).toEqual([]);
  expect(await codes({ ...table, regime_hint }, {})).toEqual([]);
});

test("a user's model gets one input for each numeric column, in order", async () => {
  const model = createMlp({ features: 2, hidden: [], classes: 2 });
  const columns = { b: [1.5, "", 2.5], a: [7, 7, 7], label: [0, 1, 0] };
  const data = await prepare(columns, { scaling: "none", validation_share: 0 }, model);
  expect([...data.training.features]).toEqual([1.5, 7, 2, 7, 2.5, 7]);
  await expect(prepare(table, {}, model)).rejects.toThrow(/takes 2 numbers.*gives 4/);
});
