import {
  bySuspicion,
  judgeLoggedLabels,
  prepareData,
  searchLabels,
  summariseLabels,
  trainingSettings,
} from "@evaltrap/experiments";
import { createRandom, mean } from "@evaltrap/numerics";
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

test("classes that overlap give a warning, and no sure score", async () => {
  const verdicts = await searchLabels(
    await prepare(blobs({ rows: 400, classes: 2, gap: 1 }), whole),
  );
  expect(Math.max(...verdicts.score)).toBeLessThan(0.8);
  expect(codesOf(verdicts)).toEqual(["weak-model"]);
});

test("features that say nothing judge no label", async () => {
  const verdicts = await searchLabels(
    await prepare(blobs({ rows: 400, classes: 2, gap: 0 }), whole),
  );
  expect(summariseLabels(verdicts)).toMatchObject({ rows: 0, flagged: 0 });
  expect(codesOf(verdicts)).toEqual(["weak-model"]);
});

test("outcomes with chance in them are not called wrong without a caution", async () => {
  const random = createRandom(1);
  const segment = Array.from({ length: 900 }, (_, row) => "abc"[row % 3]);
  const label = segment.map((each) =>
    Number(random.uniform() < { a: 0.95, b: 0.25, c: 0.1 }[each]),
  );
  const verdicts = await searchLabels(await prepare({ segment, label }, whole));
  expect(Math.max(...verdicts.score)).toBeLessThan(0.9);
  expect(codesOf(verdicts)).toEqual(["conflicting-duplicates", "weak-model"]);
});

test("a rare class is not flagged for being rare", async () => {
  const table = blobs({ rows: 400, classes: 40, gap: 4 });
  const label = table.label.map((own) => (own === 0 ? "rare" : "common"));
  const { classes } = summariseLabels(
    await searchLabels(await prepare({ ...table, label }, whole)),
  );
  expect(classes[1]).toMatchObject({ class: "rare", flagged: 0 });
});

test("logits from PyTorch give its areas under the margin", async () => {
  const { moved, aum } = JSON.parse(read("fixtures/iris.json").toString());
  const tables = [await example("iris.csv"), await example("iris-logits.csv")] as const;
  const verdicts = await judgeLoggedLabels(...tables, { label: "species" });
  expect([...verdicts.aum]).toEqual(aum.map((value) => expect.closeTo(value, 5)));
  expect(idsOf(verdicts).slice(0, 5).sort()).toEqual(moved.sort());
  expect(verdicts.warnings).toEqual([]);
});
