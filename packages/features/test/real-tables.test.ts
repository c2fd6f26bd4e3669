import { encodeTable, prepareTable } from "@evaltrap/features";
import { tableOf } from "@evaltrap/table";
import { expect, test } from "vitest";
import { daysOf } from "../src/dates.ts";
import { lookAlikes } from "../src/spellings.ts";
import { codesOf, SETTINGS } from "./support.ts";

const FULL = { ...SETTINGS, encoding: "full" };
const each = (make, length = 100) => Array.from({ length }, (_, row) => make(row));
const y = each((row) => row % 2);
const x = each((row) => Math.sin(row));
const prepare = (columns, settings = {}, heldOut = undefined) =>
  prepareTable(tableOf({ y, ...columns }), { ...FULL, ...settings }, undefined, heldOut);
const kindsOf = ({ encoding }) => encoding.features.map(({ kind }) => kind);
const day = (row) => new Date(Date.UTC(2024, 0, 1 + row)).toISOString().slice(0, 10);

test.each([
  ["2024-02-29", true, "2024-02-29T00:00"],
  ["2024-02-29T13:05:30.000Z", true, "2024-02-29T13:05:30"],
  ["3/4/2021 1:30 PM", false, "2021-03-04T13:30"],
  ["3.4.2021", true, "2021-04-03T00:00"],
  ["Mon, 5 Feb 2024", false, "2024-02-05T00:00"],
  ["March 5, 2024", true, "2024-03-05T00:00"],
  ["05-Mar-99", false, "1999-03-05T00:00"],
  ["2023-02-29", true, "no date"],
  ["1.2.10", true, "no date"],
])("%s is read as Date.parse reads its ISO form", (text, isDayFirst, iso) => {
  expect(Math.round(daysOf(text, isDayFirst) * 86_400_000)).toBe(Date.parse(`${iso}Z`));
});

test("prose in any script and dates are features, and codes are not", async () => {
  const columns = {
    english: each((row) => `call me at ${row} today`),
    chinese: each((row) => `今天天气很好${row}`),
    seen: each(day),
    code: each((row) => `a${row}-b`),
  };
  expect(kindsOf(await prepare(columns))).toEqual(["text", "text", "date"]);
  expect(kindsOf(await prepare({ ...columns, x }, { encoding: undefined }))).toEqual(["number"]);
});

test("a stored encoding keeps giving the same inputs", async () => {
  const features = [{ column: "text", kind: "text", width: 16 }];
  const { inputs } = await encodeTable(tableOf({ text: ["Win £100 NOW", "win  £100 now"] }), {
    features,
  });
  expect(inputs.subarray(16)).toEqual(inputs.subarray(0, 16));
  expect(Array.from(inputs.subarray(16), (value) => value.toFixed(2)).join()).toMatchInlineSnapshot(
    `"-0.80,0.00,0.00,0.00,-0.80,0.00,0.00,-0.80,-0.80,0.80,-0.80,-0.80,0.80,0.00,-0.80,0.80"`,
  );
});

test("an extreme cell is named, and does not flatten its column", async () => {
  const [clean, spoilt] = [await prepare({ x }), await prepare({ x: x.with(7, 99999) })];
  expect(spoilt.encoding.features[0].scale).toBeCloseTo(clean.encoding.features[0].scale, 1);
  expect(spoilt.warnings).toMatchObject([
    { code: "extreme-cells", message: expect.stringContaining("99999 (row 8)") },
  ]);
  const skewed = each((row) => 1.07 ** row);
  expect(
    codesOf(await prepare({ skewed, sparse: each((row) => (row === 3 ? 16 : Number(row === 9))) })),
  ).toEqual([]);
});

test("a total row is left out", async () => {
  const amount = each((row) => 5 + (row % 7));
  const total = amount.reduce((a, b) => a + b);
  const data = await prepare({ y: [...y, "Total"], amount: [...amount, total] });
  expect([codesOf(data), data.encoding.classes]).toEqual([["total-row"], ["0", "1"]]);
});

test("measurements are refused as labels, unless they are said to be classes", async () => {
  const columns = { x, y: each((row) => (row % 20) / 4) };
  await expect(prepare(columns)).rejects.toMatchObject({ code: "continuous-label" });
  expect((await prepare(columns, { as_classes: true })).encoding.classes).toHaveLength(20);
});

test("spellings that differ in case, spaces or punctuation are told from ones that mean more", () => {
  expect(
    lookAlikes(["New York", "new-york", "NewYork.", "A+", "A-", "1.5", "15", "-1", "1"]),
  ).toEqual([["New York", "new-york", "NewYork."]]);
});

test("a group is held out whole, and is no feature", async () => {
  const patient = each((row) => `p${row % 20}`);
  const { training, validation, encoding } = await prepare(
    { x, patient },
    { validation_group: "patient" },
  );
  const [trained, heldOut] = [training, validation].map(
    ({ rows }) => new Set(Array.from(rows, (row) => patient[row])),
  );
  expect([trained.size, heldOut.size, encoding.features.length]).toEqual([16, 4, 1]);
});

test("the latest rows are held out", async () => {
  const { validation } = await prepare(
    { x, seen: each((row) => day(99 - row)) },
    { validation_time: "seen" },
  );
  expect([...validation.rows]).toEqual(each((row) => row, 20));
});

test("the user's validation rows replace the held-out ones, and must have known classes", async () => {
  const { training, validation } = await prepare({ x }, {}, tableOf({ y: [1, 0], x: [0.5, 0.1] }));
  expect([training.labels.length, [...validation.labels]]).toEqual([100, [1, 0]]);
  await expect(prepare({ x }, {}, tableOf({ y: [2], x: [0] }))).rejects.toMatchObject({
    code: "unknown-class",
  });
});
