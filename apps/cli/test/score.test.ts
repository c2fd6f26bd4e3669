import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { repository, workspace } from "./harness.ts";

const FILES = ["predictions.csv", "truth.csv"];

/** A folder with the scorer's fixtures, and the command run inside it. */
function withFixtures() {
  const space = workspace();
  cpSync(join(repository, "packages/scorer/test/fixtures"), space.cwd, { recursive: true });
  return space;
}

describe("score", () => {
  test("reports each rate with its interval and counts, the surfaces and the worst rows", () => {
    const { status, stdout } = withFixtures().run("score", ...FILES);
    expect(status).toBe(0);
    expect(stdout).toMatch(/False rescue rate +60.0% +\[23.1%, 88.2%\] +3\/5/);
    expect(stdout).toMatch(/coupling +2 +100.0% \(1\/1\)/);
    expect(stdout).toMatch(/1e3 +-0.230 +coupling/);
  });

  test.each(["--errors", "--markdown", "--junit"])("%s refuses an empty name", (flag) => {
    const { status, stderr } = withFixtures().run("score", ...FILES, flag, "");
    expect(status).toBe(2);
    expect(stderr).toContain("name is empty");
  });

  test("evaltrap-score gives the same JSON, also from standard input", () => {
    const { cwd, run, read } = withFixtures();
    const bin = join(repository, "packages/scorer/dist/bin.cjs");
    const options = { cwd, input: read("predictions.csv"), encoding: "utf8" } as const;
    const { stdout } = spawnSync(process.execPath, [bin, "-", "truth.csv", "--json"], options);
    expect(stdout).toBe(run("score", ...FILES, "--json").stdout);
    expect(JSON.parse(stdout)).toMatchObject({ schema_version: 1, accuracy: 0.5, warnings: [] });
  });

  test.each([
    [["absent.csv", "truth.csv"], /absent.csv does not exist/],
    [["bad-missing-row.csv", "truth.csv"], /"s12"/],
    [["bad-probabilities.csv", "truth.csv"], /mean stable\. For example: --threshold 0\.5\.$/m],
    [["predictions.csv", "."], /two files or two folders/],
    [[...FILES, "--max-false-rescue", "5"], /at most 1/],
    [[...FILES, "--errors", "./truth.csv"], /also an input/],
    [[...FILES, "--markdown", "-", "--junit", "-"], /Two outputs/],
  ])("%j exits 2", (args, message) => {
    expect(withFixtures().run("score", ...args)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });

  test("a failed gate exits 1 and still writes its reports", () => {
    const { run, read } = withFixtures();
    const gates = ["--max-false-rescue", "0.6", "--max-false-collapse"];
    expect(run("score", ...FILES, ...gates, "0.34").status).toBe(0);
    const failed = run(
      "score",
      ...FILES,
      ...gates,
      "0.33",
      "--junit",
      "a.xml",
      "--markdown",
      "a.md",
    );
    expect(failed.status).toBe(1);
    expect(read("a.md")).toContain("FAILED: false collapse rate is 33.3% (2/6)");
    expect(read("a.xml")).toContain('tests="5" failures="1" errors="0" skipped="3"');
    expect(read("a.xml")).toMatch(/name="false_collapse_rate"><failure /);
  });

  test("an undefined rate fails the loosest gate", () => {
    const flags = ["--high-confidence", "1", "--max-false-rescue", "1"];
    const { status, stdout } = withFixtures().run("score", ...FILES, ...flags);
    expect([status, stdout]).toEqual([
      1,
      expect.stringContaining("FAILED: false rescue rate is undefined"),
    ]);
  });

  test("ids and file names stay text in every output", () => {
    const { run, read, write } = withFixtures();
    for (const file of FILES) write(`a&${file}`, read(file).replace("1e3", "=<b>|\x1b[2J"));
    const outputs = ["--errors", "e.csv", "--markdown", "a.md", "--junit", "a.xml"];
    const { stdout } = run("score", ...FILES.map((file) => `a&${file}`), ...outputs);
    expect(stdout).toContain("=<b>|\\x1b[2J");
    expect(read("a.md")).toContain("| =\\<b\\>\\| \\[2J |");
    expect(read("a.xml")).toContain('name="a&#38;predictions.csv"');
    expect(read("e.csv").trimEnd().split("\n")).toHaveLength(7);
    expect(read("e.csv")).toContain(
      `"'=<b>|\x1b[2J",false-rescue,1,-0.23,coupling,false,0.97,0.5,0.95,`,
    );
  });

  test("a folder is scored split by split, under the spec that it holds", () => {
    const { cwd, run, read, write } = withFixtures();
    for (const folder of ["set/data", "model"]) mkdirSync(join(cwd, folder), { recursive: true });
    for (const split of "abcd") write(`set/data/${split}.csv`, read("truth.csv"));
    write("set/benchmark_spec.json", '{"high_confidence": 0.95}');
    for (const name of ["a", "b_baseline_predictions", "c_predictions_template", "e"]) {
      write(`model/${name}.csv`, read("predictions.csv"));
    }
    const { splits, warnings } = run("score", "model", "set", "--json", "--errors", "e.csv").json();
    expect(splits.map(({ name }) => name)).toEqual(["a", "b", "c"]);
    expect(splits[2].counts.false_rescue_rate).toEqual({ numerator: 2, denominator: 3 });
    expect(warnings.map(({ code }) => code)).toEqual(["split-not-scored", "file-not-scored"]);
    expect(read("e.csv")).toMatch(/^split,scenario_id,.*\na,07,/);
    expect(run("score", "model", "set").stdout).toMatch(/^b +12 +66.7% \(2\/3\)/m);

    write("model/a_predictions.csv", read("predictions.csv"));
    expect(run("score", "model", "set", "--errors", "f.csv").stderr).toContain("both for a");
    expect(existsSync(join(cwd, "f.csv"))).toBe(false);
  });
});

describe("compare", () => {
  test("says so when the data cannot separate two models", () => {
    const { stdout } = withFixtures().run(
      "compare",
      "predictions.csv",
      "same-utf16.txt",
      "--truth",
      "truth.csv",
    );
    expect(stdout).toContain("The data cannot separate predictions from same-utf16");
  });

  test("says what a lead on false rescues costs", () => {
    const { run, write } = withFixtures();
    const truth = join(repository, "datasets/data/boundary_trap.csv");
    const ids =
      readFileSync(truth, "utf8")
        .match(/^[^,\n]+/gm)
        ?.slice(1) ?? [];
    for (const [name, says] of Object.entries({ bold: 1, timid: 0 })) {
      write(
        `${name}.csv`,
        `scenario_id,prediction\n${ids.map((id) => `${id},${says}\n`).join("")}`,
      );
    }
    expect(run("compare", "bold.csv", "timid.csv", "--truth", truth).stdout).toContain(
      "timid beats bold on false rescue rate. But timid is worse on false collapse rate.",
    );
  });
});
