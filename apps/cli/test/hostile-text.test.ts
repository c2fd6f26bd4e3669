import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bin, evaltrap, repository, scratch } from "./harness.ts";

const TRUTH =
  "scenario_id,pressure,buffer,lag,coupling,content_score\na\x1b[31m,0.5,0.1,0.5,0.5,0.9\nb,0.5,2,0.5,0.5,0.9\n";

function inputs(predictions = "p.csv") {
  const cwd = scratch();
  writeFileSync(join(cwd, "t.csv"), TRUTH);
  writeFileSync(join(cwd, predictions), "scenario_id,prediction\na\x1b[31m,1\nb,1\n");
  return { cwd };
}

test.runIf(existsSync("/dev/full"))(
  "a full standard output exits 2, also when a gate fails",
  () => {
    const full = openSync("/dev/full", "w");
    const args = [bin, "score", "p.csv", "t.csv", "--max-missed-collapse", "0"];
    const { status, stderr } = spawnSync(process.execPath, args, {
      ...inputs(),
      stdio: ["ignore", full, "pipe"],
      encoding: "utf8",
    });
    closeSync(full);
    expect([status, stderr]).toEqual([
      2,
      "error: Cannot write standard output: no space left on device.\n",
    ]);
  },
);

test("escape codes in an id do not reach standard output", () => {
  expect(evaltrap(["score", "p.csv", "t.csv", "--errors", "-"], inputs()).stdout).toContain(
    "a\\x1b[31m,",
  );
});

test.each(["svg", "png"])("a control character in a file's name does not spoil the %s", (kind) => {
  const { cwd } = inputs("p\x01.csv");
  expect(
    evaltrap(["plot", "--pred", "p\x01.csv", "--truth", "t.csv", "--out", `plot.${kind}`], { cwd })
      .status,
  ).toBe(0);
  if (kind === "svg") expect(readFileSync(join(cwd, "plot.svg"), "utf8")).toContain("p\ufffd.csv");
});

test("a JUnit failure has its reason in its body", () => {
  const { stdout } = evaltrap(
    ["score", "p.csv", "t.csv", "--max-missed-collapse", "0", "--junit", "-"],
    inputs(),
  );
  expect(stdout).toMatch(/<failure message="([^"]+)">\1<\/failure>/);
});

test("the command that predict suggests runs in a shell, whatever the columns are called", () => {
  const cwd = scratch();
  const iris = readFileSync(join(repository, "apps/docs/examples/iris.csv"), "utf8");
  writeFileSync(
    join(cwd, "my iris.csv"),
    iris.replace("id", "Sample ID").replace("species", "it's $(touch made)"),
  );
  evaltrap(
    ["train", "my iris.csv", "--label", "it's $(touch made)", "--epochs", "3", "--out", "run"],
    { cwd },
  );
  const { score_command } = evaltrap(
    ["predict", "run", "my iris.csv", "--out", "p.csv", "--json"],
    { cwd },
  ).json();
  const { stdout } = spawnSync(`${score_command.replace("evaltrap", `node ${bin}`)} --json`, {
    cwd,
    shell: true,
  });
  expect(JSON.parse(stdout).settings).toMatchObject({ id: "Sample ID" });
  expect(existsSync(join(cwd, "made"))).toBe(false);
});

test("a table without a header is named as such, and the flag that is offered works", () => {
  const cwd = scratch();
  const rows = Array.from(
    { length: 40 },
    (_, row) =>
      `${Math.cos(row).toFixed(2)},${Math.sin(row).toFixed(2)},${row % 2 ? "down" : "up"}`,
  );
  writeFileSync(join(cwd, "t.csv"), rows.join("\n"));
  const train = (...flags) =>
    evaltrap(["train", "t.csv", "--epochs", "1", "--overwrite", "--json", ...flags], { cwd });
  for (const label of ["up", "label"])
    expect(train("--label", label).stderr).toMatch(/looks like data.*--no-header/);
  expect(train("--label", "column3", "--no-header").json()).toMatchObject({
    data: { training_rows: 32 },
    warnings: [],
  });
});
