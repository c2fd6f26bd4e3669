import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as diagnostics from "@evaltrap/diagnostics";
import { describe, expect, test } from "vitest";
import { evaltrap, scratch } from "../harness.ts";
import { fullMonitor, signalsAt } from "./instruments.ts";

// Each folder holds what the release of that commit stored. Never edit or record one again.
const fixtures = join(import.meta.dirname, "fixtures");

describe.each(readdirSync(fixtures))("what %s stored", (release) => {
  const cwd = scratch();
  cpSync(join(fixtures, release), cwd, { recursive: true });
  const original = (path) => readFileSync(join(fixtures, release, path), "utf8");
  const current = (path) => readFileSync(join(cwd, path), "utf8");
  const run = (line) => evaltrap([...line.split(" "), "--json"], { cwd }).json();
  const data = "dataset/data/train.csv";

  test("a spec draws the same rows, into the folder that holds it", () => {
    writeFileSync(join(cwd, "dataset/data/in_domain_test.csv"), "");
    expect(
      run("generate --spec dataset/benchmark_spec.json --rows 60 --out dataset").error,
    ).toBeUndefined();
    for (const split of readdirSync(join(cwd, "dataset/data"))) {
      expect(current(`dataset/data/${split}`)).toBe(original(`dataset/data/${split}`));
    }
  });

  test("an evidence bundle verifies", () => {
    expect(run("protocol verify bundle").verified).toBe(true);
  });

  test("a finished run predicts as it did", () => {
    expect(run(`predict run ${data} --backend wasm --out again.csv`).rows).toBe(60);
    expect(current("again.csv")).toBe(original("predictions.csv"));
  });

  test.each([
    ["run", 8],
    ["run-unfinished", 4],
    ["run-unfinished-pair", 8],
  ])("the command that made %s ends on the same weights", (folder, epochs) => {
    const { parameter_hash, metrics, history } = JSON.parse(original("run/run.json")).result;
    const flags =
      "--label label_stable --hidden 4 --epochs 8 --batch-size 4 --paired --backend wasm";
    expect(run(`train ${data} ${flags} --out ${folder}`)).toMatchObject({
      resumed_after_epoch: epochs,
      paired: { match: true },
      parameter_hash,
      metrics,
      history,
    });
  });

  test.each([
    ["sweep", "auto", 4],
    ["sweep-unfinished", "wasm", 2],
  ])("%s gives the same ledger, on the %s backend", (folder, backend, reused) => {
    const result = run(`sweep grid.json --backend ${backend} --jobs 1 --out ${folder}`);
    expect(result).toMatchObject({ reused, statuses: { finished: 4 }, backend: { name: "wasm" } });
    // A later release may add columns, and may judge the same figures differently.
    const expected = rowsOf(original("sweep/ledger.csv")).map(({ findings: _, ...row }) => row);
    expect(rowsOf(current(`${folder}/ledger.csv`))).toMatchObject(expected);
  });

  test("a monitor goes on from its saved state", () => {
    const monitor = fullMonitor(diagnostics);
    monitor.restore(JSON.parse(original("monitor.json")));
    for (let step = 9; step <= 12; step++) monitor.observe(signalsAt(step));
    const figures = Object.entries(JSON.parse(original("monitor-summary.json")));
    expect(monitor.report().summary).toMatchObject(
      Object.fromEntries(
        figures.map(([name, value]) => [name, value === null ? null : expect.closeTo(value, 9)]),
      ),
    );
  });
});

function rowsOf(ledger: string) {
  const [header, ...rows] = ledger
    .trimEnd()
    .split("\n")
    .map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/));
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
}
