import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { bin, evaltrap, repository, scratch } from "./harness.ts";

const iris = [join(repository, "apps/docs/examples/iris.csv"), "--label", "species"];
const trap = join(repository, "datasets/data/boundary_trap.csv");
const grid = join(repository, "apps/docs/examples/grid.json");
const text = (...path) => readFileSync(join(...path), "utf8");

test.each([
  ["data/train.csv", ["generate", "--out", "."]],
  ["benchmark_spec.json", ["generate", "--out", "."]],
  ["boundary_trap_baseline_predictions.csv", ["baseline", "--data", trap, "--out", "."]],
  ["notes.html", ["labels", ...iris, "--out", "notes.csv"]],
  ["run.json", ["train", ...iris, "--out", ".", "--overwrite"]],
  ["ledger.csv", ["sweep", grid, "--out", ".", "--jobs", "1"]],
  ["decision.html", ["sweep", grid, "--out", ".", "--jobs", "1"]],
  ["manifest.json", ["protocol", "run", "--out", "."]],
  ["report.html", ["suite", "--out", "."]],
])("a user's %s is not replaced by %j", (file, args) => {
  const cwd = scratch();
  mkdirSync(dirname(join(cwd, file)), { recursive: true });
  writeFileSync(join(cwd, file), "mine");
  const { status, stderr } = evaltrap(args, { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${file} is in the way`)]);
  expect(text(cwd, file)).toBe("mine");
  expect(readdirSync(cwd)).toHaveLength(1);
});

test.each([
  [["baseline", "--data", trap, "--out", "."]],
  [["labels", ...iris, "--out", "notes.csv"]],
])("%j replaces what it wrote before", (args) => {
  const cwd = scratch();
  expect([evaltrap(args, { cwd }).status, evaltrap(args, { cwd }).status]).toEqual([0, 0]);
});

test("a file that standard input reads is an input", () => {
  const table = join(scratch(), "table.csv");
  cpSync(iris[0], table);
  const args = [bin, "labels", "-", "--label", "species", "--out", table];
  const stdio = [openSync(table, "r"), "pipe", "pipe"];
  expect(spawnSync(process.execPath, args, { stdio, encoding: "utf8" }).stderr).toContain(
    "is also an input",
  );
  expect(text(table)).toBe(text(iris[0]));
});

test("a run keeps its folder while it is suspended, and its checkpoint resumes no other", async () => {
  const [first, second] = [scratch(), scratch()];
  const args = (out, ...more) => ["train", ...iris, "--out", out, "--json", ...more];
  const child = spawn(process.execPath, [bin, ...args(first, "--epochs", "100000")]);
  while (!existsSync(join(first, "history.csv")) && child.exitCode === null) await setTimeout(5);
  child.kill("SIGSTOP");
  const rival = evaltrap(args(first, "--overwrite"));
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(rival.json().error.code).toBe("folder-in-use");

  const run = JSON.parse(text(first, "run.json"));
  const other = { ...run, settings: { ...run.settings, epochs: 3 } };
  writeFileSync(join(second, "run.json"), JSON.stringify(other));
  cpSync(join(first, "checkpoint.bin"), join(second, "checkpoint.bin"));
  expect(evaltrap(args(second, "--epochs", "3")).json().error.message).toContain(
    "saved by another run, with epochs 100000 (now 3)",
  );
});
