import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { afterAll } from "vitest";
import { projectFiles, repository } from "../src/workspace.ts";

const scratchRoot = mkdtempSync(join(tmpdir(), "evaltrap-checks-"));
afterAll(() => rmSync(scratchRoot, { recursive: true, force: true }));

/** A new empty folder outside the checkout, removed after the file's tests. */
export const scratch = () => mkdtempSync(join(scratchRoot, "case-"));

const SET_BY_RUNNERS =
  /^(npm_(?!config_)|npm_config_(local_prefix|loglevel|user_agent)|VITEST|NODE_(ENV|PATH))/;

/** A user's environment: without the tools and settings that npm and vitest lend to this process. */
export const environment = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !SET_BY_RUNNERS.test(key))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
  NO_COLOR: "1",
  // Otherwise onnxruntime-node downloads CUDA files, which nothing here uses.
  ONNXRUNTIME_NODE_INSTALL: "skip",
};

/** A tag that runs a command in `cwd`, and throws with its output unless it exits 0. */
export const within = (cwd: string, env = {}) =>
  execa({ cwd, env: { ...environment, ...env }, extendEnv: false, stdin: "ignore" });

/** What a fresh clone would hold if the working tree were committed. */
export async function freshClone() {
  const clone = scratch();
  for (const path of projectFiles()) cpSync(join(repository, path), join(clone, path));
  const run = within(clone);
  await run`git init --quiet --initial-branch main`;
  await run`git config user.name checks`;
  await run`git config user.email checks@localhost`;
  await run`git add --all`;
  await run`git commit --quiet --no-gpg-sign --message Snapshot`;
  return clone;
}

/** An empty project in which `npm install WHAT` has run, with no flags. */
export async function projectWith(what: string, env = {}) {
  const project = scratch();
  await within(project)`npm init --yes`;
  await within(project, env)`npm install ${what}`;
  return project;
}
