import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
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
