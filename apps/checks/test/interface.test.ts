import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "@evaltrap/terminal";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { exportLines } from "../src/interface/exports.ts";
import { flagLines } from "../src/interface/flags.ts";
import { compareWithSnapshot } from "../src/interface/snapshot.ts";
import { repository } from "../src/workspace.ts";

test("the exports, flags, JSON keys and codes are only ever added to", async () => {
  for (const { path, broken, added } of await compareWithSnapshot()) {
    expect.soft(broken, `${path} promises these`).toEqual([]);
    expect.soft(added, "Record these: npm run pnpm -- -F checks interface").toEqual([]);
  }
});

const lost = (before: string[], after: string[]) => before.filter((line) => !after.includes(line));

describe("a change to an export", () => {
  const entry = join(repository, "packages/outcomes/src/index.ts");
  const SOURCE = "export declare function f(a: { x: 1 | 2 }, b?: string): { y: number }[];";

  function linesOf(source: string) {
    const options = { strict: true, lib: ["lib.es5.d.ts"], types: [] };
    const host = ts.createCompilerHost(options);
    host.readFile = (path) => (path === entry ? source : readFileSync(path, "utf8"));
    const entries = [{ name: "sample", path: entry }];
    return exportLines(ts.createProgram([entry], options, host), entries, () => true);
  }

  test.each([
    ["function f", "function g", true],
    ["1 | 2", "1", true],
    ["b?:", "b:", true],
    ["y: number", "y: string", true],
    ["1 | 2 }, b?: string", "1 | 2 | 3; z?: 0 }, renamed?: string, c?: 0", false],
  ])("from %s to %s breaks a promise: %s", (from, to, isBroken) => {
    expect(lost(linesOf(SOURCE), linesOf(SOURCE.replace(from, to))).length > 0).toBe(isBroken);
  });
});

test("a flag that becomes required breaks a promise", () => {
  const [before, after] = [
    new Command("a").option("--b <c>"),
    new Command("a").requiredOption("--b <c>"),
  ];
  expect(lost(flagLines(before), flagLines(after))).toEqual(["a --b is optional"]);
});
