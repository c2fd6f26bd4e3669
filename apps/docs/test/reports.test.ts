import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { auditPage } from "@evaltrap/charts";
import { audit } from "@evaltrap/mbe";
import { afterAll, expect, test } from "vitest";
import { docs, page, textOf } from "./browser.ts";

const folder = mkdtempSync(join(tmpdir(), "evaltrap-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the command from its source. A word that starts with `./` is a path in the test's folder. */
function evaltrap(line: string) {
  const args = line.split(" ").map((word) => (word.startsWith("./") ? join(folder, word) : word));
  const source = ["--conditions=@evaltrap/source", "--import=tsx", "../cli/src/bin.ts"];
  execFileSync(process.execPath, [...source, ...args], { cwd: docs, stdio: "pipe" });
}

const open = (name: string) => page.setContent(readFileSync(join(folder, name), "utf8"));

test("at 390 px a report shows its verdicts, and legible names that differ", async () => {
  const long = (end: string) =>
    `${end}/validation/layers.attention.sharpness_of_the_loss_surface_at_the_end`;
  const ledger = readFileSync(join(docs, "examples/runs.csv"), "utf8")
    .replace("metrics.sharpness", long("first"))
    .replace("metrics.random", long("second"));
  const result = await audit(ledger, {
    metrics: ["*/validation/*"],
    target: "metrics.acc",
    controls: ["lr"],
    bootstrap: 0,
  });
  await page.setViewportSize({ width: 390, height: 800 });
  await page.setContent(auditPage(result));
  const verdict = await page.locator("td:nth-child(2)").first().boundingBox();
  expect(verdict.x + verdict.width).toBeLessThan(390);
  const labels = page.locator("svg text", { hasText: "the_end" });
  expect(new Set(await labels.allTextContents()).size).toBe(2);
  expect(await labels.first().evaluate((text) => 12 * text.getScreenCTM().a)).toBeGreaterThan(8.9);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("at 390 px the picture of a decision is whole", async () => {
  evaltrap("decide examples/runs.csv --target metrics.acc --settings lr,wd --out ./decision.html");
  await page.setViewportSize({ width: 390, height: 800 });
  await open("decision.html");
  const picture = await page.locator("figure svg").boundingBox();
  expect(picture.x + picture.width).toBeLessThan(390);
});

test("long panel titles differ, and are not printed over each other", async () => {
  const spec = readFileSync(join(docs, "examples/power-grid.json"), "utf8").replace(
    /"(outage|inertia|heat)":/g,
    '"spare_generation_that_is_left_after_the_worst_case_of_$1":',
  );
  writeFileSync(join(folder, "spec.json"), spec);
  evaltrap("generate --spec ./spec.json --rows 200 --out ./grid");
  const truth = "./grid/data/boundary_trap.csv";
  evaltrap(
    `plot --pred ${truth} --prediction-column label_stable --truth ${truth} --out ./plot.html`,
  );
  await open("plot.html");
  const titles = await page.locator("svg text", { hasText: / surface$/ }).all();
  const names = await Promise.all(titles.map((title) => title.textContent()));
  expect(names.map((name) => /(outage|inertia|heat) surface$/.exec(name)?.[1])).toEqual([
    "outage",
    "inertia",
    "heat",
  ]);
  const [first, second, third] = await Promise.all(titles.map((title) => title.boundingBox()));
  expect(first.x + first.width).toBeLessThan(second.x);
  expect(second.x + second.width).toBeLessThan(third.x);
});

test("a labels report with more flags than it shows says where the rest are", async () => {
  const rows = Array.from({ length: 3650 }, (_, row) => {
    const label = row % 2;
    const p = (row % 20 < 2 ? 1 - label : label) ? 0.99 : 0.01;
    return `r${row},${label},${1 - p},${p}`;
  });
  writeFileSync(join(folder, "rows.csv"), ["id,y,probability_0,probability_1", ...rows].join("\n"));
  evaltrap("labels ./rows.csv --label y --probabilities ./rows.csv --out ./suspects.csv");
  await open("suspects.html");
  await textOf("body").toMatch(/the first 20 of 366 flagged rows\. \S*suspects\.csv has them all/);
  expect(readFileSync(join(folder, "suspects.csv"), "utf8").match(/,true,/g)).toHaveLength(366);
});
