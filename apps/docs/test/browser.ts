import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Page, type Request } from "playwright-core";
import sirv from "sirv";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";

// Serves the built site, and gives each test a new page on it. The package's test script builds it first.

export const docs = join(import.meta.dirname, "..");
export let origin: string;
export let page: Page;

let server: Server;
let browser: Browser;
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
});

// In every test, nothing is asked for but files of the site itself, and nothing is sent.
afterEach(async () => {
  await page.close();
  const isOwnFile = (request: Request) =>
    request.method() === "GET" &&
    existsSync(join(docs, ".vitepress/dist", request.url().replace(origin, "")));
  expect(requests.filter((each) => !isOwnFile(each)).map((each) => each.url())).toEqual([]);
  expect(errors).toEqual([]);
});

export const textOf = (selector: string) => expect.poll(() => page.innerText(selector));
