import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evaltrap, scratch } from "./harness.ts";

const fixture = (name: string) => join(import.meta.dirname, "fixtures/token-ids", name);
const table = fixture("tokens.csv");
const flagsFor = (model: string) => ["--label", "y", "--model", fixture(model), "--json"];

function editJson(path: string, change) {
  writeFileSync(path, JSON.stringify(change(JSON.parse(readFileSync(path, "utf8")))));
}

test.each(["embed.ts.onnx", "embedint.ts.onnx"])("%s learns from token ids", (model) => {
  const cwd = scratch();
  const run = evaltrap(["train", table, ...flagsFor(model), "--out", "run"], { cwd }).json();
  expect(run).toMatchObject({ metrics: { validation_accuracy: 1 }, warnings: [] });

  evaltrap(["predict", "run", table, "--out", "p.csv"], { cwd });
  const column = (path: string, at: number) =>
    readFileSync(path, "utf8")
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((line) => line.split(",")[at]);
  expect(column(join(cwd, "p.csv"), 1)).toEqual(column(table, 5));

  writeFileSync(join(cwd, "new.csv"), "a,b,c,d,e\n1,2,3,4,5\n1,2,7,4,5\n");
  const { error } = evaltrap(["predict", "run", "new.csv", "--out", "q.csv", "--json"], {
    cwd,
  }).json();
  expect(error.message).toMatch(/line 3, column "c" holds 7, .* from 0 to 6/);
});

test("labels finds no wrong label among token ids", () => {
  const args = ["labels", table, ...flagsFor("embedint.ts.onnx"), "--out", "labels.csv"];
  expect(evaltrap(args, { cwd: scratch() }).json().flagged).toBe(0);
});

test("a run that standardised its ids still predicts, and is not continued", () => {
  const cwd = scratch();
  const train = ["train", table, ...flagsFor("embed.ts.onnx"), "--epochs", "1", "--out", "run"];
  evaltrap(train, { cwd });
  editJson(join(cwd, "run/encoding.json"), ({ features, ...rest }) => ({
    ...rest,
    features: features.map(({ token_ids: _, ...each }) => ({ ...each, center: 3, scale: 2 })),
  }));
  expect(evaltrap(["predict", "run", table, "--out", "p.csv"], { cwd }).status).toBe(0);
  editJson(join(cwd, "run/run.json"), ({ training_version: _, ...run }) => ({
    ...run,
    result: null,
  }));
  expect(evaltrap(train, { cwd }).json().error).toMatchObject({
    code: "other-run",
    message: expect.stringContaining("another release"),
  });
});
