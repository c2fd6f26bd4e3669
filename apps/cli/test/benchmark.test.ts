import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { repository, workspace } from "./harness.ts";

const datasets = join(repository, "datasets");
const trap = join(datasets, "data/boundary_trap.csv");
const HEADER = "scenario_id,pressure,buffer,lag,coupling,content_score\n";

/** A workspace whose `run` splits its first argument at spaces. */
function shell() {
  const { run, ...rest } = workspace();
  return { ...rest, run: (line: string, ...more: string[]) => run(...line.split(" "), ...more) };
}

describe("generate", () => {
  test("writes the committed files", () => {
    const { run, read } = shell();
    const { files } = run("generate --out . --json").json();
    expect(files).toHaveLength(11);
    for (const file of files) expect(read(file)).toBe(readFileSync(join(datasets, file), "utf8"));
  });

  test("records a setting in the spec, which baseline then finds", () => {
    const { run } = shell();
    run("generate --out set --rows 200 --k 0.9");
    expect(run("baseline --data set --json").json()).toMatchObject({
      settings: { k: 0.9 },
      warnings: [],
    });
  });

  test("replaces neither a project's README nor the spec it was given", () => {
    const { cwd, run, read, write } = shell();
    write("benchmark_spec.json", '{"k": 0.9}');
    expect(run("generate --out . --spec benchmark_spec.json --k 1").status).toBe(2);
    expect(existsSync(join(cwd, "data"))).toBe(false);
    expect(run("generate --out . --spec benchmark_spec.json").status).toBe(0);
    expect(read("benchmark_spec.json")).toBe('{"k": 0.9}');
    write("README.md", "# Mine");
    expect(run("generate --out .")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("README.md"),
    });
    expect(read("README.md")).toBe("# Mine");
  });

  test("writes nothing when a split cannot be drawn", () => {
    const { cwd, run } = shell();
    const { status, stderr } = run("generate --out set --boundary-eps 0");
    expect([status, readdirSync(cwd)]).toEqual([2, []]);
    expect(stderr).toContain("Cannot draw boundary_trap");
  });
});

describe("baseline", () => {
  test.each([
    ["manifold", 0, 0],
    ["content-score", 1, 0],
    ["single-surface", 334 / 500, 0],
    ["always-stable", 1, 0],
    ["always-collapse", 0, 1],
  ])("%s on the trap", (kind, false_rescue_rate, false_collapse_rate) => {
    const { run } = shell();
    run(`baseline --kind ${kind} --data`, trap);
    const score = run(
      "score --json baseline_predictions/boundary_trap_baseline_predictions.csv",
      trap,
    );
    expect(score.json()).toMatchObject({ false_rescue_rate, false_collapse_rate });
  });

  test.each(["manifold", "single-surface"])("%s keeps ids and long decimals as written", (kind) => {
    const { run, read, write } = shell();
    write(
      "own.csv",
      `${HEADER}007,0.2,0.37,0.33,0.2,0.9\n"a,b",0.2,0.36999999999999999999,0.33,0.2,0.9\n`,
    );
    run(`baseline --kind ${kind} --data own.csv --out .`);
    expect(read("own_baseline_predictions.csv")).toBe('scenario_id,prediction\n007,1\n"a,b",0\n');
  });

  test("says how to get data when there is none", () => {
    const { status, stderr } = shell().run("baseline");
    expect(status).toBe(2);
    expect(stderr).toContain("evaltrap generate");
  });
});

describe("plot", () => {
  const { run, read, write } = shell();
  write("truth.csv", `${HEADER}a,0.5,0.95,0.2,1.4,0.97\nb,0.2,0.37,0.33,0.2,0.9\n`);
  write("model.csv", "scenario_id,prediction\nb,0.4\na,0.6\n");
  const plot = "plot --pred model.csv --truth truth.csv --threshold 0.5 --json --out";

  test.each([
    ["a.svg", /^<svg.*false rescue: 1/s],
    ["a.html", /^<!doctype html>.*false rescue: 1/s],
    ["a.PNG", /^.PNG/],
  ])("writes %s", (file, start) => {
    expect(run(plot, file).json()).toMatchObject({ rows: 2, false_rescues: 1, false_collapses: 1 });
    expect(read(file)).toMatch(start);
  });

  test("refuses another format", () => {
    expect(run(plot, "a.jpg")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(".svg, .png or .html"),
    });
  });
});

test("a spec of one's own goes from generate to plot with no code", () => {
  const { run, read } = shell();
  run(
    "generate --rows 300 --out grid --spec",
    join(repository, "apps/docs/examples/power-grid.json"),
  );
  run("baseline --data grid --kind single-surface --out naive");
  const [predictions, truth] = [
    "naive/boundary_trap_baseline_predictions.csv",
    "grid/data/boundary_trap.csv",
  ];
  const spec = "--spec grid/benchmark_spec.json --json";
  const score = run(`score ${predictions} ${truth} ${spec}`).json();
  expect(score).toMatchObject({
    false_rescue_rate: 2 / 3,
    active_surface_counts: { outage: 100, inertia: 100, heat: 100 },
    warnings: [],
  });
  run(`plot --pred ${predictions} --truth ${truth} --x demand --out grid.svg ${spec}`);
  expect(read("grid.svg")).toMatch(/false rescue: 100.*inertia surface/s);
});

test("the default surfaces as formulas give the same score, on the seam and on ties", () => {
  const { run, write } = shell();
  const surfaces = {
    baseline: "buffer-pressure*coupling-k*lag",
    coupling: "buffer-pressure*coupling^2-k*lag",
    lag: "buffer-pressure*coupling-k*lag^2",
  };
  write("formulas.json", JSON.stringify({ surfaces }));
  const rows = [
    "0.2,0.37,0.33,0.2",
    "0.5,0.70,0.25,1.0",
    "0.2,0.55,0.3,1",
    "0.1,2.6,1.2,1.2",
    "1,2.88,1.2,1.2",
  ];
  write("truth.csv", HEADER + rows.map((row, id) => `${id},${row},0.9\n`).join(""));
  write(
    "model.csv",
    `scenario_id,prediction\n${rows.map((_, id) => `${id},${id % 2}\n`).join("")}`,
  );
  const score = "score model.csv truth.csv --json";
  expect(run(score).json().active_surface_counts).toEqual({ baseline: 3, coupling: 1, lag: 1 });
  expect(run(`${score} --spec formulas.json`).json()).toEqual({
    ...run(score).json(),
    spec: "formulas.json",
  });
});
