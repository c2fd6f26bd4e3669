import { appendFileSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { InputError } from "@evaltrap/outcomes";
import fc from "fast-check";
import { expect, test } from "vitest";
import { diagnose, follow, readExamples } from "../src/index.ts";
import { alarms, judged, lines, saved, series, start } from "./support.ts";

const log = readFileSync(new URL("fixtures/run.log", import.meta.url));
const records = log
  .toString()
  .trimEnd()
  .split("\n")
  .map((line) => JSON.parse(line));
const codes = ({ warnings }) => warnings.map(({ code }) => code);

/** Fails on any other error, and on a number in the report that JSON would turn into null. */
async function resultOrClearError(content) {
  const path = saved(content);
  const refused = (error) => expect(error).toBeInstanceOf(InputError);
  await readExamples(path).catch(refused);
  await diagnose(path).then(({ report }) => {
    JSON.stringify(report, (key, value) => {
      if (typeof value === "number" && !Number.isFinite(value))
        throw new Error(`${key} is ${value}`);
      return value;
    });
  }, refused);
}

const fuzz = (arbitrary, damage) =>
  fc.assert(
    fc.asyncProperty(arbitrary, (value) => resultOrClearError(damage(value))),
    { seed: 1, numRuns: 60 },
  );

test("a cut log is read up to its last whole record", async () => {
  const cut = await diagnose(saved(log.subarray(0, log.indexOf('{"type":"update","step":3') + 40)));
  expect(cut.report.history.gradient_health.map(({ step }) => step)).toEqual([1, 2]);
  expect(codes(cut)).toEqual(["unfinished-log"]);
  await fuzz(fc.nat(log.length), (length) => log.subarray(0, length));
});

test("changed bytes give a result or a clear error", async () => {
  const place = fc.noBias(fc.nat(log.length - 1));
  await fuzz(fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 30 }), (changes) => {
    const bytes = Buffer.from(log);
    for (const [at, byte] of changes) bytes[at] = byte;
    return bytes;
  });
});

test("records in any order, with any values, give a result or a clear error", async () => {
  const array = fc
    .float64Array()
    .map((values) => `f8:${Buffer.from(values.buffer).toString("base64")}`);
  const change = fc.tuple(
    fc.noBias(fc.nat(999)),
    fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(), fc.double(), array),
  );
  const picks = fc.array(fc.tuple(fc.constantFrom(...records), fc.option(change)), {
    maxLength: 40,
    size: "max",
  });
  await fuzz(picks, (chosen) =>
    lines(
      start(),
      ...chosen.map(([record, change]) => {
        const copy = structuredClone(record);
        const places = [copy, ...(copy.layers ?? copy.tensors ?? [])].flatMap((part) =>
          Object.keys(part).map((key) => [part, key]),
        );
        const [part, key] = places[(change?.[0] ?? 0) % places.length];
        const [old, value] = [part[key], change?.[1]];
        // An array of the right length gets past the checks and reaches the judges.
        if (typeof value === "number" && /^f\d:/.test(old)) {
          const length = Buffer.from(old.slice(3), "base64").length / old[1];
          part[key] =
            `f8:${Buffer.from(new Float64Array(length).fill(value).buffer).toString("base64")}`;
        } else if (change) part[key] = value;
        return copy;
      }),
    ),
  );
});

test("a foreign file gives a clear error", async () => {
  await fuzz(fc.uint8Array({ maxLength: 200 }), (bytes) => bytes);
  await expect(diagnose(saved("name,age\nAda,36\n"))).rejects.toMatchObject({
    code: "no-loss-column",
  });
  await expect(diagnose(saved(""))).rejects.toMatchObject({ code: "empty-log" });
  await expect(diagnose(saved(lines(start())))).rejects.toMatchObject({ code: "empty-log" });
});

test("a newer log is refused, and a kind of record added to this version is passed over", async () => {
  await expect(diagnose(saved(lines(start(0, { version: 2 }))))).rejects.toThrow(
    /version 2.*Update evaltrap/,
  );
  expect(
    codes(await judged({ type: "later" }, series("loss", [1]), { type: "end", step: 1 })),
  ).toEqual([]);
});

test("gzip, Windows line ends and a long line change nothing", async () => {
  const expected = (await diagnose(saved(log))).report;
  const long = lines({ type: "later", text: "x".repeat(3e6) });
  for (const content of [gzipSync(log), log.toString().replaceAll("\n", "\r\n"), log + long]) {
    expect((await diagnose(saved(content))).report).toEqual(expected);
  }
});

test("steps that a resumed run abandoned are left out, and a new run replaces the old", async () => {
  const abandoned = series("loss", [3, 2, NaN, NaN]);
  const resumed = await judged(abandoned, start(2), series("loss", [1], 3));
  expect(resumed.report.history.loss_curve.map(({ loss }) => loss)).toEqual([3, 2, 1]);
  expect([resumed.report.step, alarms(resumed)]).toEqual([3, []]);
  const restarted = await judged(abandoned, start(0), series("loss", [5]));
  expect(restarted.report.history.loss_curve.map(({ loss }) => loss)).toEqual([5]);
  expect(codes(restarted)).toContain("earlier-runs");
});

test("following reads half-written lines once they are whole, and starts again with a new run", async () => {
  const second = lines(series("loss", [NaN], 2));
  const path = saved(lines(start(), series("loss", [1])) + second.slice(0, 20));
  const pieces = [second.slice(20), lines(start(), series("loss", [7]), { type: "end", step: 1 })];
  const seen = [];
  const last = await follow(path, {
    onUpdate(diagnosis) {
      seen.push(alarms(diagnosis));
      appendFileSync(path, pieces.shift());
    },
    shouldStop: () => false,
  });
  expect(seen).toEqual([[], ["non-finite-loss loss"]]);
  expect(last.report.summary.loss).toBe(7);
});
