import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseTable } from "@evaltrap/table";
import { afterAll, vi } from "vitest";
import { bin, repository, scratch } from "../harness.ts";

const spy = fileURLToPath(new URL("spy.cjs", import.meta.url));
const stops = [];
afterAll(() => {
  for (const stop of stops) stop();
});

export const split = (name) => join(repository, `datasets/data/${name}.csv`);
export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 20 });

/** A folder with `table.csv` and a `grid.json` of four quick runs. */
export function project(changes = {}) {
  const folder = scratch();
  const lines = readFileSync(split("train"), "utf8").split("\n");
  writeFileSync(join(folder, "table.csv"), lines.slice(0, 201).join("\n"));
  const data = { data: "table.csv", label: "label_stable", id: "scenario_id" };
  const grid = { ...data, epochs: 1, hidden: [4], grid: { seed: [1, 2, 3, 4] }, ...changes };
  writeFileSync(join(folder, "grid.json"), JSON.stringify(grid));
  return folder;
}

/** Starts the built command in the background, as the leader of a process group. */
export function start(args, { cwd = scratch(), env = {}, script = bin } = {}) {
  const log = join(scratch(), "runs.jsonl");
  const spying = { NODE_OPTIONS: `--require ${JSON.stringify(spy)}`, SPY_LOG: log };
  const child = spawn(process.execPath, [script, ...args], {
    cwd,
    detached: true,
    env: { ...process.env, ...spying, TMPDIR: scratch(), ...env },
  });
  stops.push(() => child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (text) => {
      output[stream] += text;
    });
  }
  const runs = () =>
    (existsSync(log) ? readFileSync(log, "utf8") : "")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return {
    output,
    runs,
    seeds: () => runs().map(({ seed }) => seed),
    kill: (signal) => child.kill(signal),
    /** A terminal signals the whole group. */
    pressCtrlC: () => process.kill(-child.pid, "SIGINT"),
    ended: new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output }))),
  };
}

export const startSweep = (cwd, flags = [], env = {}) =>
  start(["sweep", "grid.json", "--out", "out", ...flags], { cwd, env });

export const startWorker = (address, { flags = [], ...options } = {}) =>
  start(["worker", "--queue", address, "--jobs", "1", ...flags], options);

export const ledgerText = (folder) => readFileSync(join(folder, "out/ledger.csv"), "utf8");

export async function ledgerColumn(folder, name) {
  const columns = await (await parseTable(ledgerText(folder))).read({ text: [name] });
  return Array.from({ length: columns.rowCount }, (_, row) => columns.text(name).at(row));
}

export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container, nobody may collect an orphan that has died.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
