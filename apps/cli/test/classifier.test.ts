import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evaltrap, repository, scratch } from "./harness.ts";

const [predictions, truth] = ["readmissions", "patients"].map((name) =>
  join(repository, `apps/docs/examples/${name}.csv`),
);
const label = ["--label", "readmitted"];

test("a slice fails its gate, and is named in every format", () => {
  const cwd = scratch();
  const files = "--html r.html --markdown r.md --junit r.xml --errors r.csv".split(" ");
  const run = evaltrap(
    ["score", predictions, truth, ...label, "--max", "slices=0", ...files, "--json"],
    { cwd },
  );
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  expect(run.status).toBe(1);
  expect(
    run
      .json()
      .slices[0].conditions.map(({ column }) => column)
      .sort(),
  ).toEqual(["age", "site"]);
  for (const name of ["r.html", "r.md", "r.xml"]) expect(read(name)).toContain("east and age");
  expect(read("r.csv").trim().split("\n")).toHaveLength(
    1 + Math.round(3000 * (1 - run.json().accuracy)),
  );
});

test("compare separates a model from one that always says no", () => {
  const cwd = scratch();
  writeFileSync(
    join(cwd, "no.csv"),
    ["id,prediction", ...Array.from({ length: 3000 }, (_, row) => `p${row},no`)].join("\n"),
  );
  const { models, pairs } = evaltrap(
    ["compare", "no.csv", predictions, "--truth", truth, ...label, "--json"],
    { cwd },
  ).json();
  expect(models[1]).toMatchObject({ rank: 2, accuracy: 1702 / 3000 });
  expect(pairs[0].accuracy.p_holm).toBeLessThan(1e-9);
});

test("a truth without the manifold's columns points to --label", () => {
  const { status, stderr } = evaltrap(["score", predictions, truth]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("--label")]);
});
