import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { pairInputs } from "../src/command/splits.ts";

const root = mkdtempSync(join(tmpdir(), "evaltrap-"));
afterAll(() => rmSync(root, { recursive: true }));

function put(name: string): string {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, "");
  return path;
}

test("a file in gzip is a split, unless its unpacked copy stands beside it", () => {
  const pairs = [
    { split: "a", predictions: put("model/a_predictions.jsonl.gz"), truth: put("truth/a.csv.gz") },
    { split: "b", predictions: put("model/b.csv"), truth: put("truth/b.csv") },
  ];
  for (const copy of ["model/b.csv.gz", "truth/b.csv.gz"]) put(copy);
  expect(pairInputs(join(root, "model"), join(root, "truth"), ["a"])).toMatchObject({
    pairs,
    warnings: [],
  });
  expect(pairInputs(pairs[0].predictions, pairs[0].truth, ["a"]).scored).toEqual(["a"]);
});
