import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadModel } from "@evaltrap/trainer";
import { beforeAll, expect, test } from "vitest";
import { bin, evaltrap, repository, scratch } from "../harness.ts";
import { closedPort, silentPort, startRedis } from "./redis.ts";
import { ledgerText, project, split, startSweep, startWorker, until } from "./support.ts";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

async function localLedger(folder) {
  const copy = scratch();
  cpSync(folder, copy, { recursive: true });
  expect((await startSweep(copy, ["--jobs", "1"]).ended).status).toBe(0);
  return ledgerText(copy);
}

let local: string;
beforeAll(async () => {
  local = await localLedger(project());
});

/** A sweep whose one worker has finished seeds 1 and 2, and hangs in the middle of 3. */
async function halfway(redis) {
  const folder = project();
  const sweep = startSweep(folder, ["--queue", redis.address]);
  const worker = startWorker(redis.address, { env: { SPY_HANG: "3" } });
  await until(() => worker.seeds().includes(3));
  await until(
    () => filesIn(join(folder, "out")).filter((file) => /\/run-\w+\.json$/.test(file)).length === 2,
  );
  return { folder, sweep, worker };
}

test.concurrent("a worker killed in mid-run loses nothing and repeats only that run", async () => {
  const redis = await startRedis();
  const { folder, sweep, worker } = await halfway(redis);
  worker.kill("SIGKILL");
  const heir = startWorker(redis.address);
  expect((await sweep.ended).status).toBe(0);
  expect(heir.seeds().sort()).toEqual([3, 4]);
  expect(ledgerText(folder)).toBe(local);
});

test.concurrent.each([
  ["keeps its data", ["--appendonly", "yes", "--appendfsync", "always"]],
  ["loses its data", []],
])("a restart in which Redis %s loses and duplicates nothing", async (_, settings) => {
  const redis = await startRedis(...settings);
  const { folder, sweep, worker } = await halfway(redis);
  const survivor = startWorker(redis.address);
  await until(
    () => filesIn(join(folder, "out/runs")).filter((file) => file.endsWith(".json")).length === 3,
  );
  await redis.kill();
  await until(() => sweep.output.stderr.includes("Lost the connection"));
  // It cannot hand its run back, and must not wait for the server either.
  worker.pressCtrlC();
  expect((await worker.ended).status).toBe(130);
  await redis.launch();
  expect((await sweep.ended).status).toBe(0);
  expect(survivor.seeds()).toEqual([4, 3]);
  expect(ledgerText(folder)).toBe(local);
});

test.concurrent("two workers with nothing but the address give the local ledger", async () => {
  const redis = await startRedis();
  const folder = project({ splits: ["trap.csv"], spec: "spec.json" });
  cpSync(split("boundary_trap"), join(folder, "trap.csv"));
  cpSync(join(repository, "datasets/benchmark_spec.json"), join(folder, "spec.json"));
  const expected = await localLedger(folder);
  const sweep = startSweep(folder, ["--queue", redis.address]);
  const first = startWorker(redis.address, { env: { SPY_HANG: "3" } });
  await until(() => first.seeds().includes(3));
  const second = startWorker(redis.address);
  await until(() => second.seeds().includes(4));
  // A worker that is stopped hands its run back.
  first.kill("SIGTERM");
  expect(await first.ended).toMatchObject({ status: 143, stdout: "Stopped. Runs trained: 2.\n" });
  expect((await sweep.ended).status).toBe(0);
  expect(second.seeds()).toEqual([4, 3]);
  expect(ledgerText(folder)).toBe(expected);
  expect(redis.keys("evaltrap:*").filter((key) => /file|run-|wanted/.test(key))).toEqual([]);
});

test.concurrent("a model travels with the weights in its side file", async () => {
  const redis = await startRedis();
  const folder = project({ model: "cnn.dynamo.onnx", label: "y", id: null, grid: { seed: [1] } });
  for (const file of ["cnn.dynamo.onnx", "cnn.dynamo.onnx.data"]) {
    cpSync(join(repository, "packages/trainer/test/fixtures", file), join(folder, file));
  }
  const { features } = await loadModel(join(folder, "cnn.dynamo.onnx"));
  const line = (first, cell) =>
    [first, ...Array.from({ length: features }, (_, at) => cell(at))].join();
  const rows = Array.from({ length: 30 }, (_, row) =>
    line(row % 3, (at) => Math.sin(row * (at + 1))),
  );
  writeFileSync(join(folder, "table.csv"), [line("y", (at) => `x${at}`), ...rows].join("\n"));
  const expected = await localLedger(folder);
  expect(expected).toContain(",finished,");
  startWorker(redis.address);
  await startSweep(folder, ["--queue", redis.address]).ended;
  expect(ledgerText(folder)).toBe(expected);
});

test.concurrent("a sweep that was killed collects what workers finished meanwhile", async () => {
  const redis = await startRedis();
  const folder = project();
  const first = startSweep(folder, ["--queue", redis.address]);
  await until(() => first.output.stderr.includes("The runs are on"));
  first.kill("SIGKILL");
  const worker = startWorker(redis.address);
  await until(() => worker.output.stderr.match(/: finished/g)?.length === 4);
  expect((await startSweep(folder, ["--queue", redis.address]).ended).status).toBe(0);
  expect(worker.seeds()).toEqual([1, 2, 3, 4]);
  expect(ledgerText(folder)).toBe(local);
});

test.concurrent("a worker with another backend or version is refused; Ctrl-C withdraws the runs", async () => {
  const redis = await startRedis();
  const sweep = startSweep(project(), ["--queue", redis.address]);
  await until(() => sweep.output.stderr.includes("The runs are on"));

  const version = evaltrap(["--version"]).stdout.trim();
  const other = scratch();
  cpSync(dirname(bin), other, { recursive: true });
  for (const file of filesIn(other)) {
    const code = readFileSync(file, "utf8");
    writeFileSync(file, code.replace(new RegExp(`(?<=["'\`])${version}(?=["'\`])`, "g"), "99.0.0"));
  }
  writeFileSync(join(other, "package.json"), '{"type": "module"}');
  symlinkSync(join(repository, "apps/cli/node_modules"), join(other, "node_modules"));

  for (const [options, has] of [
    [{ flags: ["--backend", "wasm"] }, `${version} on the wasm`],
    [{ script: join(other, "bin.js") }, "99.0.0 on the native"],
  ]) {
    const worker = startWorker(redis.address, options);
    const { status, stderr } = await worker.ended;
    expect(stderr).toMatch(
      new RegExp(`needs evaltrap ${version} on the native.*has evaltrap ${has}`),
    );
    expect([status, worker.seeds()]).toEqual([2, []]);
  }

  expect(redis.keys("evaltrap:*run-*")).toHaveLength(4);
  sweep.pressCtrlC();
  expect((await sweep.ended).status).toBe(130);
  expect(redis.keys("evaltrap:*run-*")).toEqual([]);
});

test.concurrent("a server that is not there, does not answer or is full is a clear error", async () => {
  const [closed, silent] = [await closedPort(), await silentPort()];
  const full = await startRedis("--maxmemory", "1");
  const address = (port) => `redis://127.0.0.1:${port}`;
  for (const [command, message] of [
    [
      startSweep(project(), ["--queue", address(closed)]),
      `Cannot connect to ${address(closed)}: connect ECONNREFUSED`,
    ],
    [startWorker(address(closed)), "ECONNREFUSED"],
    [startWorker(address(silent.port)), "it does not answer"],
    [startSweep(project(), ["--queue", full.address]), "refused a command: OOM"],
  ]) {
    const { status, stderr } = await command.ended;
    expect(stderr).toContain(message);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^(.* configuration.*\n)?error: .*\n$/),
    ]);
  }
  await silent.close();
});

test.concurrent("a password, right or wrong, appears in no output and no file", async () => {
  const password = "s3cret/p@ss";
  const { address, port } = await startRedis("--requirepass", password);
  const withPassword = (text) => `redis://:${text}@127.0.0.1:${port}`;
  const folder = project();
  const worker = startWorker(address, { env: { EVALTRAP_QUEUE_PASSWORD: password } });
  const queue = ["--queue", withPassword(encodeURIComponent(password)), "--json"];
  const outputs = [await startSweep(folder, queue).ended];
  expect(ledgerText(folder)).toBe(local);
  worker.pressCtrlC();
  outputs.push(await worker.ended);

  for (const [wrong, message] of [
    [withPassword("s3cret-wrong"), "WRONGPASS"],
    [address, "NOAUTH"],
    [withPassword(password), "is not of the form"],
    [`redis://:s3cret@127.0.0.1:${await closedPort()}`, "ECONNREFUSED"],
  ]) {
    const output = await startWorker(wrong, { flags: ["--json"] }).ended;
    expect(output).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    outputs.push(output);
  }
  const files = filesIn(folder).map((file) => readFileSync(file, "utf8"));
  expect(JSON.stringify([outputs, files])).not.toContain("s3cret");
});
