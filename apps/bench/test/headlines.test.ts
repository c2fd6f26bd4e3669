import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withHeadlines } from "../src/headlines.ts";
import { inRepository } from "../src/measure.ts";

const readme = readFileSync(inRepository("README.md"), "utf8");

test("the README's figures are those of the figure files", () => {
  expect(withHeadlines(readme)).toBe(readme);
});

test("a figure typed into the README is replaced", () => {
  const typed = readme.replace(/(figures\/labels\.md\):).*/, "$1 always right.");
  expect(typed).not.toBe(readme);
  expect(withHeadlines(typed)).toBe(readme);
});
