import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { auditPage } from "@evaltrap/charts";
import { audit } from "@evaltrap/mbe";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { docs, origin, page, textOf } from "./browser.ts";

test("the first hit for each flag holds it, and a symptom finds its guide", async () => {
  const commands = readFileSync(join(docs, ".generated/commands.md"), "utf8");
  const sections = commands.split(/^## /m).slice(1);
  const flags = new Set(commands.match(/(?<=^\| )--[a-z][a-z-]*/gm));
  expect(flags.size).toBeGreaterThan(100);
  await page.goto(`${origin}/evidence.html`);
  await page.click(".DocSearch-Button");
  const firstHit = async (query: string) => {
    await page.fill("#localsearch-input", "zzzzzz");
    await page.waitForSelector(".no-results");
    await page.fill("#localsearch-input", query);
    return page.locator(".VPLocalSearchBox a.result").first().getAttribute("href");
  };
  for (const flag of [...flags].filter((flag, at) => at % 5 === 0 || flag === "--truth")) {
    const [path, anchor] = (await firstHit(flag)).split("#");
    expect(path, flag).toBe("/reference/commands.html");
    const section = sections.find((text) => text.startsWith(`${anchor.replace("-", " ")}\n`));
    expect(section, flag).toContain(flag);
  }
  expect(await firstHit("loss stuck")).toContain("/guide/training-stalled");
});

test("the evidence leads to the protocol as a page, and to the bundle as one file", async () => {
  await page.goto(`${origin}/evidence.html`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download this bundle").first().click(),
  ]);
  const manifest = unzipSync(readFileSync(await download.path()))["evidence/manifest.json"];
  expect(Buffer.from(manifest)).toEqual(readFileSync(join(docs, "public/evidence/manifest.json")));
  await page.locator(".result").getByRole("link", { name: "frozen protocol" }).click();
  await textOf("main").toContain("±1/√fan-in");
});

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

test("the manual is served on loopback, and on another port if its own is taken", async () => {
  const { port } = new URL(origin);
  const server = spawn(process.execPath, ["--import=tsx", "src/serve.ts"], {
    cwd: docs,
    env: { ...process.env, PORT: port },
  });
  onTestFinished(() => void server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, "data"));
  expect(address).not.toBe(origin);
  expect((await fetch(`${address}/evidence.html`)).status).toBe(200);
});
