import { scoreClassifier } from "@evaltrap/scorer";
import { expect, test } from "vitest";
import { drawTable, shuffled } from "./draw.ts";

const options = { label: "y" };
const planted = drawTable(1, 4000, ({ site, age }) => site === "east" && age > 55);

test("a planted slice is listed once, with figures from the test part", async () => {
  const { slices, slice_search: search } = await scoreClassifier(
    planted.predictions,
    planted.truth,
    options,
  );
  expect(slices).toHaveLength(1);
  const [{ conditions, rows, error_rate, expected_error_rate }] = slices ?? [];
  expect(conditions).toEqual([
    { column: "site", operator: "=", value: "east" },
    { column: "age", operator: ">", value: expect.closeTo(55, -0.7) },
  ]);
  // It holds 1/4 × 22/60 of the rows, and 0.5 + 0.5 × 0.15 of them are wrong.
  expect(rows / search.test_rows).toBeCloseTo(0.092, 1);
  expect([error_rate, expected_error_rate]).toEqual([
    expect.closeTo(0.575, 0.7),
    expect.closeTo(0.19, 1),
  ]);
  expect(search).toMatchObject({
    columns: ["site", "age", "x"],
    search_rows: 4000 - search.test_rows,
  });
});

test("the order of the rows changes nothing", async () => {
  const { slices, confident_mistakes } = await scoreClassifier(
    planted.predictions,
    planted.truth,
    options,
  );
  const moved = await scoreClassifier(
    shuffled(planted.predictions, 1),
    shuffled(planted.truth, 2),
    options,
  );
  expect(moved.confident_mistakes).toEqual(confident_mistakes);
  expect(moved.slices?.map(({ conditions, errors }) => [conditions, errors])).toEqual(
    slices?.map(({ conditions, errors }) => [conditions, errors]),
  );
});

test("errors near the boundary are news only if the model gives no probabilities", async () => {
  let listed = 0;
  for (let seed = 0; seed < 20; seed++) {
    const { truth, predictions } = drawTable(seed, 1000, undefined, 4);
    listed += Number((await scoreClassifier(predictions, truth, options)).slices?.length !== 0);
  }
  expect(listed).toBeLessThanOrEqual(2);
  const { truth, predictions } = drawTable(0, 1000);
  const bare = predictions.map(({ id, probability_yes }) => ({
    id,
    prediction: probability_yes > 0.5 ? "yes" : "no",
  }));
  const { slices } = await scoreClassifier(bare, truth, options);
  expect(slices?.[0].conditions.map(({ column }) => column)).toEqual(["x", "x"]);
});

test("empty cells can be a slice", async () => {
  const truth = planted.truth.map(({ id, y, site, age }) => ({
    id,
    y,
    age: site === "east" && age > 55 ? null : age,
  }));
  const { slices } = await scoreClassifier(planted.predictions, truth, options);
  expect(slices?.[0].conditions).toEqual([{ column: "age", operator: "missing", value: null }]);
});

test("no slice is on the label, a copy of it, the id or a prediction", async () => {
  const both = planted.truth.map(({ id, y, x }, row) => ({
    id,
    y,
    x,
    code: Number(y === "yes"),
    pred_old: y,
    sure: planted.predictions[row].probability_yes,
  }));
  const result = await scoreClassifier(both, both, { ...options, probabilities: { yes: "sure" } });
  expect(result.slice_search.columns).toEqual(["x"]);
  expect(result.warnings).toMatchObject([{ code: "label-copy" }]);
  const none = await scoreClassifier(planted.predictions, planted.truth, {
    ...options,
    ignore: ["site", "age", "x"],
  });
  expect(none).toMatchObject({
    slices: null,
    slice_search: { reason: expect.stringMatching(/no other column/) },
  });
});

test("copies of one row are no slice, if they are one cluster", async () => {
  const { truth, predictions } = drawTable(3, 150);
  const copied = <Row extends { id: string }>(rows: Row[]) =>
    rows.flatMap((row) =>
      Array.from({ length: 20 }, (_, copy) => ({
        ...row,
        id: `${row.id}-${copy}`,
        patient: row.id,
      })),
    );
  const found = async (cluster?: string) =>
    (await scoreClassifier(copied(predictions), copied(truth), { ...options, cluster })).slices;
  expect(await found()).not.toEqual([]);
  expect(await found("patient")).toEqual([]);
});
