import {
  bySuspicion,
  judgeLoggedLabels,
  prepareData,
  searchLabels,
  summariseLabels,
  trainingSettings,
} from "@evaltrap/experiments";
import { mean } from "@evaltrap/numerics";
import { expect, test } from "vitest";
import { blobs, codesOf, example, prepare, read } from "./support.ts";

const whole = { label: "label", validation_share: 0 };
const idsOf = (verdicts) =>
  Array.from(bySuspicion(verdicts), (entry) => verdicts.ids.at(verdicts.rows[entry]));

test.each([0, 1])("flipped digits are found with precision 0.92 or more: seed %i", async (seed) => {
  const data = await prepareData(await example("digits.csv"), trainingSettings(whole));
  const flipped = new Set(read("fixtures/digits-flipped.txt").toString().trim().split(/\s+/));
  const verdicts = await searchLabels(data, { seed });
  const summary = summariseLabels(verdicts);
  for (const count of [flipped.size, summary.flagged]) {
    const hits = idsOf(verdicts)
      .slice(0, count)
      .map((id) => Number(flipped.has(id)));
    expect(mean(hits)).toBeGreaterThan(0.92);
  }
  expect(summary.classes.map((each) => each.most_suggested).join("")).toBe("9012345678");
});

test.each([
  ["classes that overlap", blobs({ rows: 400, classes: 2, gap: 1 })],
  ["features that say nothing", blobs({ rows: 400, classes: 2, gap: 0 })],
])("%s give few flags and a warning", async (_, table) => {
  const verdicts = await searchLabels(await prepare(table, whole));
  expect(summariseLabels(verdicts).flagged).toBeLessThan(20);
  expect(codesOf(verdicts)).toEqual(["weak-model"]);
});

test("a rare class is not flagged for being rare", async () => {
  const table = blobs({ rows: 400, classes: 40, gap: 4 });
  const label = table.label.map((own) => (own === 0 ? "rare" : "common"));
  const { classes } = summariseLabels(
    await searchLabels(await prepare({ ...table, label }, whole)),
  );
  expect(classes[1]).toMatchObject({ class: "rare", rows: 10 });
  expect(classes[1].flagged).toBeLessThan(3);
});

test("logits from PyTorch give its areas under the margin", async () => {
  const { moved, aum } = JSON.parse(read("fixtures/iris.json").toString());
  const tables = [await example("iris.csv"), await example("iris-logits.csv")] as const;
  const verdicts = await judgeLoggedLabels(...tables, { label: "species" });
  expect([...verdicts.aum]).toEqual(aum.map((value) => expect.closeTo(value, 5)));
  expect(idsOf(verdicts).slice(0, 5).sort()).toEqual(moved.sort());
  expect(verdicts.warnings).toEqual([]);
});
