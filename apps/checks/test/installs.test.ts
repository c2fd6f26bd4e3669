import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { repository } from "../src/workspace.ts";
import { freshClone, projectWith, within } from "./harness.ts";

const tarball = (name: string) => join(repository, `tarballs/evaltrap-${name}.tgz`);
const installed = (project: string, path: string) => join(project, "node_modules", path);

test("the scorer's tarball scores, and brings nothing with it", async () => {
  const project = await projectWith(tarball("scorer"));
  const run = within(project);
  writeFileSync(join(project, "predictions.csv"), "scenario_id,prediction\na,1\n");
  const truth = "scenario_id,pressure,buffer,lag,coupling,content_score\na,0.5,0.95,0.2,1.4,0.97\n";
  writeFileSync(join(project, "truth.csv"), truth);
  const { stdout } = await run`node_modules/.bin/evaltrap-score predictions.csv truth.csv --json`;
  expect(JSON.parse(stdout).false_rescue_rate).toBe(1);
  const modules = readdirSync(installed(project, "."));
  expect(modules.filter((name) => !name.startsWith("."))).toEqual(["@evaltrap"]);
  expect(Number.parseInt((await run`du -sm node_modules`).stdout, 10)).toBeLessThanOrEqual(30);
});

test.each([
  ["scorer", "score"],
  ["diagnostics", "createMonitor"],
  ["mbe", "audit"],
  ["labels", "judgeWithProbabilities"],
])("the tarball of %s imports, with types", async (name, exported) => {
  const project = await projectWith(tarball(name));
  const run = within(project);
  const program = `import { ${exported} } from "@evaltrap/${name}";
    // @ts-expect-error: without its types it would accept a number.
    export const misuse = () => ${exported}(1);
    console.log(typeof ${exported});`;
  writeFileSync(join(project, "main.mts"), program);
  await run`${join(repository, "node_modules/.bin/tsc")} --strict --module nodenext main.mts`;
  expect((await run`node main.mjs`).stdout).toBe("function");
});

// onnxruntime-node's install script honours this proxy, which refuses its download.
const proxy = createServer().on("connect", (_, socket) => socket.end("HTTP/1.1 403 No\r\n\r\n"));
beforeAll(() => once(proxy.listen(0, "127.0.0.1"), "listening"));
afterAll(() => proxy.close());

const downloadBlocked = () => ({
  // What it downloads by default on Linux.
  ONNXRUNTIME_NODE_INSTALL: "cuda12",
  GLOBAL_AGENT_HTTPS_PROXY: `http://127.0.0.1:${proxy.address().port}`,
  GLOBAL_AGENT_NO_PROXY: "",
});

describe.each([
  ["the command's tarball", async () => tarball("cli")],
  ["the repository's git URL", async () => `git+${pathToFileURL(await freshClone())}`],
])("%s", (_, locate) => {
  test.concurrent.each([
    ["with onnxruntime-node", "native", () => ({})],
    ["where onnxruntime-node's download is blocked", "wasm", downloadBlocked],
  ])("runs the suite to its end %s", async (_, backend, env) => {
    const project = await projectWith(await locate(), env());
    expect(existsSync(installed(project, "onnxruntime-node"))).toBe(backend === "native");
    await within(project)`node_modules/.bin/evaltrap suite --out results`;
    const result = (path) => readFileSync(join(project, "results", path), "utf8");
    expect(JSON.parse(result("protocol/manifest.json")).backend).toBe(backend);
    expect(result("report.html")).toContain("48 of 48 parameter hashes equal");
    // The one format that needs files from the command's other dependencies.
    await within(project)`node_modules/.bin/evaltrap baseline --data results/stability/dataset`;
    await within(project)`node_modules/.bin/evaltrap plot --out trap.png
      --pred baseline_predictions/train_baseline_predictions.csv
      --truth results/stability/dataset/data/train.csv`;
  });
});
