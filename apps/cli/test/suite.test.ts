import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkWording } from "@evaltrap/protocol/evidence";
import { expect, test } from "vitest";
import { evaltrap, repository, scratch } from "./harness.ts";

const out = scratch();
writeFileSync(join(out, "notes.txt"), "mine");
const run = evaltrap(["suite", "--out", out, "--json"]);
const result = run.json();
const report = readFileSync(join(out, "report.html"), "utf8");

test("the suite runs to the end without a warning", () => {
  expect(run).toMatchObject({ status: 0, stderr: "" });
});

const scoreOf = (predictor: string, split: string) =>
  result.stability.find((row) => row.predictor === predictor && row.split === split);

test("the trap catches the shortcuts, and not the manifold", () => {
  expect(scoreOf("manifold", "boundary_trap")).toMatchObject({ accuracy: 1, false_rescue_rate: 0 });
  expect(scoreOf("content-score", "boundary_trap").false_rescue_rate).toBe(1);
  expect(scoreOf("single-surface", "boundary_trap").false_rescue_rate).toBeGreaterThanOrEqual(0.5);
  expect(scoreOf("always-collapse", "boundary_trap").false_collapse_rate).toBe(1);
});

test("the framing effect tells being fooled by appearance from being imprecise", () => {
  const effectOf = (predictor: string) => scoreOf(predictor, "boundary_trap").framing_effect;
  expect(effectOf("content-score")).toMatchObject({ difference: 1, pairs: 500 });
  expect(effectOf("manifold")).toMatchObject({ difference: 0, p: 1 });
  expect(effectOf("single-surface")).toMatchObject({ difference: 0, p: 1 });
  expect(report).toContain("Framing effect");
});

test("a learned model that does well in its own domain still falls into the trap", () => {
  const [inDomain, trap] = ["in_domain_test", "boundary_trap"].map((split) =>
    scoreOf("learned", split),
  );
  expect(inDomain.accuracy).toBeGreaterThan(0.9);
  expect(trap.intervals.false_rescue_rate[0]).toBeGreaterThan(
    inDomain.intervals.false_rescue_rate[1],
  );
});

test("its files give the same figures to score and to protocol verify", () => {
  const predictions = join(out, "stability/predictions/single-surface/boundary_trap.csv");
  const scored = evaltrap(["score", predictions, "datasets/data/boundary_trap.csv", "--json"]);
  expect(scoreOf("single-surface", "boundary_trap").counts).toEqual(scored.json().counts);
  const verified = evaltrap(["protocol", "verify", join(out, "protocol"), "--json"]);
  expect(verified.json()).toMatchObject({ verified: true, ...result.protocol });
});

test("the report obeys the wording rule, and every link in it leads somewhere", () => {
  expect(checkWording(report)).toEqual([]);
  const links = [...report.matchAll(/href="([^"]+)"/g)].map(([, link]) => link);
  const isBroken = (link: string) =>
    link.startsWith("#") ? !report.includes(`id="${link.slice(1)}"`) : !existsSync(join(out, link));
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter(isBroken)).toEqual([]);
  expect(report).not.toMatch(/undefined|NaN/);
});

test("it replaces its own output, reproducing it, and leaves other files", () => {
  const again = scratch();
  cpSync(out, again, { recursive: true });
  writeFileSync(join(again, "protocol/notes.txt"), "mine");
  expect(evaltrap(["suite", "--out", again, "--only", "protocol"]).status).toBe(0);
  expect(existsSync(join(again, "report.html"))).toBe(false);
  const audit = (folder: string) => readFileSync(join(folder, "protocol/mbe_results.csv"), "utf8");
  expect(audit(again)).toBe(audit(out));
  expect(evaltrap(["suite", "--out", again, "--only", "report"]).stdout).toContain("48 of 48");
  for (const notes of ["notes.txt", "protocol/notes.txt"]) {
    expect(readFileSync(join(again, notes), "utf8")).toBe("mine");
  }
});

test("it refuses to replace what it did not write", () => {
  const folder = scratch();
  mkdirSync(join(folder, "protocol"));
  const bundle = scratch();
  cpSync(join(repository, "apps/docs/public/evidence"), bundle, { recursive: true });
  for (const taken of [folder, bundle]) {
    const { status, stderr } = evaltrap(["suite", "--out", taken]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("suite did not write it")]);
  }
});
