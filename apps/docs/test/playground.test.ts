import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { delimiter, join } from "node:path";
import { audit } from "@evaltrap/mbe";
import { type Browser, chromium, type Page, type Request } from "playwright-core";
import sirv from "sirv";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";

// These drive the built site: the package's test script builds it first.

const docs = join(import.meta.dirname, "..");
const MARKUP = "<img src=x onerror=document.title='broken'>";
const TRUTH = `scenario_id,pressure,buffer,lag,coupling,content_score
${MARKUP},0.5,0.95,0.2,1.4,0.97
b,0.2,3,0.2,0.5,0.5`;

let server: Server;
let browser: Browser;
let origin: string;
let page: Page;
let requests: Request[];
let errors: Error[];

beforeAll(async () => {
  server = createServer(sirv(join(docs, ".vitepress/dist")));
  await once(server.listen(0, "127.0.0.1"), "listening");
  origin = `http://127.0.0.1:${server.address().port}`;
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)),
    // No name resolves, so the browser reaches nothing but the site.
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
});

afterAll(async () => {
  await browser?.close();
  server.close();
});

beforeEach(async () => {
  page = await browser.newPage();
  [requests, errors] = [[], []];
  page.context().on("request", (request) => requests.push(request));
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(`${origin}/playground.html`);
  await page.waitForSelector("#audit input");
});

// In every test, nothing is asked for but files of the site itself, and nothing is sent.
afterEach(async () => {
  await page.close();
  const isOwnFile = (request: Request) =>
    request.method() === "GET" &&
    existsSync(join(docs, ".vitepress/dist", request.url().replace(origin, "")));
  expect(requests.length).toBeGreaterThan(0);
  expect(requests.filter((each) => !isOwnFile(each)).map((each) => each.url())).toEqual([]);
  expect(errors).toEqual([]);
});

const textOf = (selector: string) => expect.poll(() => page.innerText(selector));

const choose = (input: string, name: string, content: string | Buffer) =>
  page.setInputFiles(`[name=${input}]`, {
    name,
    mimeType: "text/csv",
    buffer: Buffer.from(content),
  });

test("the keyboard moves a variable, and another surface takes over", async () => {
  // 1.35 − 0.6 · 1.4² − 0.4
  await textOf("#surfaces [role=status]").toMatch(/^collapse The coupling surface.* -0\.226/);
  await page.focus("[name=lag]");
  await page.keyboard.press("End");
  // 1.35 − 0.6 · 1.4 − 1.5²
  await textOf("#surfaces [role=status]").toMatch(/^collapse The lag surface.* -1\.740/);
  await page.keyboard.press("Home");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Home");
  await textOf("#surfaces [role=status]").toMatch(/^stable The baseline surface.* 1\.240/);
});

test("the example predictions get the command's score, and a plot", async () => {
  await page.click("#score button");
  await textOf("#score .output").toMatch(/False rescue rate\s+66\.8%\s+\[.*?\]\s+334\/500/);
  expect(await page.locator("#score .output figure svg").count()).toBe(1);
});

test("markup in an id or a file's name stays text", async () => {
  await page.selectOption("#score select", "a file of your own");
  await choose("truth", "truth.csv", TRUTH);
  await choose("predictions", `${MARKUP}.csv`, `scenario_id,prediction\n${MARKUP},1\nb,1`);
  await textOf("#score .output").toContain(`${MARKUP}\t-0.230\tcoupling`);
  expect(await page.locator("#score img").count()).toBe(0);
  await choose("predictions", "short.csv", "scenario_id,prediction\nb,1");
  await textOf("#score [role=status]").toContain(MARKUP);
  expect(await page.locator("#score img").count()).toBe(0);
});

test("a bad file gets its reason in place of the last result, and a good one then works", async () => {
  await page.click("#score button");
  await textOf("#score [role=status]").toBe("Done.");
  await choose("predictions", "book.xlsx", Buffer.from("PK\x03\x04\0\0[Content_Types].xml xl/"));
  await textOf("#score [role=status]").toMatch(/^error book\.xlsx .*CSV/);
  expect(await page.innerText("#score .output")).toBe("");
  await page.click("#score button");
  await textOf("#score [role=status]").toBe("Done.");
});

test("probabilities ask for a threshold, and score with one", async () => {
  await page.selectOption("#score select", "a file of your own");
  await choose("truth", "truth.csv", TRUTH);
  await choose("predictions", "p.csv", `scenario_id;prediction\n${MARKUP};0,3\nb;0,9`);
  await textOf("#score [role=status]").toContain("Give the threshold");
  await page.fill("#score [type=number]", "0.5");
  await page.keyboard.press("Enter");
  await textOf("#score .output").toMatch(/accuracy\s+100\.0%/);
});

test("the example ledger gets the verdicts that it gets in Node", async () => {
  const { results } = await audit(readFileSync(join(docs, "examples/runs.csv")), {
    target: "metrics.acc",
    metrics: ["metrics.*"],
    controls: ["lr", "wd", "optimizer"],
    cluster: ["config_id"],
  });
  await page.click("#audit button");
  expect(results).toHaveLength(3);
  for (const { metric, verdict } of results) {
    await textOf("#audit .output").toContain(`${metric}\t${verdict}`);
  }
});

test("a dropped ledger is audited by the roles chosen, and markup in a header stays text", async () => {
  const rows = Array.from({ length: 40 }, (_, run) => `${run},${run ** 2},${run % 3}`);
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "ledger.csv"));
      return transfer;
    },
    [`${MARKUP},y,z`, ...rows].join("\n"),
  );
  await page.dispatchEvent("#audit .drop", "drop", { dataTransfer });
  await textOf("#audit [role=status]").toContain("Choose exactly one target");
  for (const [column, role] of ["metric", "target", "control"].entries()) {
    await page.locator("#audit select").nth(column).selectOption(role);
  }
  await textOf("#audit .output").toContain(MARKUP);
  expect(await page.locator("#audit img").count()).toBe(0);
});

test("an empty ledger is refused", async () => {
  await choose("ledger", "empty.csv", "");
  await textOf("#audit [role=status]").toMatch(/^error empty\.csv/);
});

test("the results fit a phone's width", async () => {
  await page.setViewportSize({ width: 360, height: 720 });
  for (const panel of ["#score", "#audit"]) {
    await page.click(`${panel} button`);
    await textOf(`${panel} [role=status]`).toBe("Done.");
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("the evidence page leads to the protocol's file, and the search finds a command", async () => {
  await page.click(".DocSearch-Button");
  await page.fill("#localsearch-input", "max-false-rescue");
  await textOf(".VPLocalSearchBox .results").toContain("Commands");
  await page.goto(`${origin}/evidence.html`);
  const [request] = await Promise.all([
    page.waitForRequest(/evidence\/protocol/),
    page.getByRole("link", { name: "frozen protocol" }).click(),
  ]);
  expect(request.url()).toBe(`${origin}/evidence/protocol.md`);
});
