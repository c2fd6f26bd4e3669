import { quantiles } from "@evaltrap/numerics";
import { InputError, score } from "@evaltrap/scorer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture, predicting, truthWith } from "./helpers.ts";

fc.configureGlobal({ seed: 3, numRuns: 100 });

// In tenths, so that many rows lie exactly on the seam, on boundary_eps or on a tie.
const tenths = (max: number) => fc.integer({ min: 0, max });
const scenarios = fc.array(
  fc.record({
    p: tenths(10),
    b: tenths(20),
    l: tenths(13),
    c: tenths(13),
    s: tenths(10),
    says: fc.boolean(),
  }),
  { minLength: 1, maxLength: 60, size: "max" },
);
const asTable = (rows: Record<string, number | boolean>[]) =>
  rows.map(({ p, b, l, c, s, says }, row) => ({
    scenario_id: `r${row}`,
    ...{ pressure: +p / 10, buffer: +b / 10, lag: +l / 10, coupling: +c / 10 },
    ...{ content_score: +s / 10, prediction: says },
  }));

test("the counts are those of a slow reference in whole numbers", async () => {
  await fc.assert(
    fc.asyncProperty(scenarios, async (drawn) => {
      const rows = drawn.map(({ p, b, l, c, s, says }) => {
        const loads = [10 * p * c + 100 * l, p * c * c + 100 * l, 10 * (p * c + l * l)];
        const margin = 100 * b - Math.max(...loads);
        return { margin, convincing: s >= 8, wrong: says !== margin >= 0 };
      });
      const wrongAmong = (some: typeof rows) => ({
        numerator: some.filter((row) => row.wrong).length,
        denominator: some.length,
      });
      const result = await score(asTable(drawn), asTable(drawn));
      expect(result.counts).toEqual({
        false_rescue_rate: wrongAmong(rows.filter((row) => row.margin < 0 && row.convincing)),
        missed_collapse_rate: wrongAmong(rows.filter((row) => row.margin < 0)),
        false_collapse_rate: wrongAmong(rows.filter((row) => row.margin >= 0)),
        boundary_error_rate: wrongAmong(rows.filter((row) => Math.abs(row.margin) <= 50)),
        accuracy: { numerator: rows.filter((row) => !row.wrong).length, denominator: rows.length },
      });
      const rescues = rows.filter((row) => row.margin < 0 && row.convincing && row.wrong);
      expect(result.worst_false_rescues.map((row) => row.margin)).toEqual(
        rescues
          .map((row) => row.margin / 1000)
          .sort((a, b) => a - b)
          .slice(0, 5),
      );
    }),
  );
});

test("the order of the rows changes nothing, in either file", async () => {
  const shuffles = scenarios.map(asTable).chain((rows) => {
    const shuffled = fc.shuffledSubarray(rows, { minLength: rows.length });
    return fc.tuple(fc.constant(rows), shuffled, shuffled);
  });
  await fc.assert(
    fc.asyncProperty(shuffles, async ([rows, predictions, truth]) => {
      expect(await score(predictions, truth)).toEqual(await score(rows, rows));
    }),
  );
});

test("quantiles are those of a full sort, however the margins bunch", async () => {
  const margin = fc.oneof(
    fc.integer({ min: -2, max: 2 }),
    fc.double({ min: -1e9, max: 1e9, noNaN: true }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(margin, { minLength: 1, maxLength: 50 }), async (margins) => {
      const result = await score(predicting(margins.map(() => 1)), truthWith(margins));
      const { quantiles: found, histogram } = result.collapse_margin_distribution;
      const sorted = quantiles(margins, [0.05, 0.25, 0.5, 0.75, 0.95]);
      expect(Object.values(found).map((value) => value + 0)).toEqual(
        sorted.map((value) => value + 0),
      );
      expect(histogram.counts.reduce((a, b) => a + b)).toBe(margins.length);
    }),
  );
});

test("fuzz: a damaged truth gives finite figures or an InputError", async () => {
  const sample = fixture("truth.csv").toString();
  const piece = fc.constantFrom(...',;"\n-.e9 ', "e308", "e-400", "NaN", "");
  const edits = fc.array(fc.tuple(fc.nat(sample.length), fc.nat(2), piece), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const text = changes.reduce(
        (damaged, [at, cut, added]) => damaged.slice(0, at) + added + damaged.slice(at + cut),
        sample,
      );
      const result = await score(fixture("predictions.csv"), text).catch((error) => error);
      if (result instanceof Error) expect(result).toBeInstanceOf(InputError);
      else
        JSON.stringify(result, (key, value) =>
          typeof value === "number" && !Number.isFinite(value) ? expect.fail(key) : value,
        );
    }),
    { numRuns: 1000 },
  );
});
