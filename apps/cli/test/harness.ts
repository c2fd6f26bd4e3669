import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));
export const bin = join(repository, "apps/cli/dist/bin.js");

const scratchRoot = mkdtempSync(join(tmpdir(), "evaltrap-"));
afterAll(() => rmSync(scratchRoot, { recursive: true, force: true }));

/** A new empty folder that is removed after the file's tests. */
export const scratch = () => mkdtempSync(join(scratchRoot, "case-"));

/** Runs the built command. */
export function evaltrap(args: string[], options: { cwd?: string; input?: string } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], {
    cwd: repository,
    encoding: "utf8",
    ...options,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** A new folder, a way to run the command in it, and a way to read and write its files. */
export function workspace() {
  const cwd = scratch();
  return {
    cwd,
    run: (...args: string[]) => evaltrap(args, { cwd }),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
    write: (name: string, text: string) => writeFileSync(join(cwd, name), text),
  };
}
