import { html, htmlPage, htmlTable } from "@evaltrap/charts";
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { drawSvg } from "../src/svg.ts";

const markup = `<script>alert("x")</script> & 'y'`;

test("text stays text in titles, attributes and cells", () => {
  const content = [html`<p title="${markup}">${markup}</p>`, htmlTable([markup], [[markup]])];
  const { document } = parseHTML(htmlPage(markup, content));
  expect(document.querySelector("script")).toBeNull();
  expect(document.querySelector("p").getAttribute("title")).toBe(markup);
  for (const tag of ["h1", "p", "th", "td"]) {
    expect(document.querySelector(tag).textContent).toBe(markup);
  }
});

test("text stays text in a picture's title, legend and axes", () => {
  const svg = drawSvg({
    title: markup,
    legend: [{ label: markup, colour: "red" }],
    plot: { width: 300, height: 200, y: { label: markup }, marks: [Plot.dot([[1, markup]])] },
  });
  expect(svg).not.toContain("<script");
  const texts = [...parseHTML(svg).document.querySelectorAll("text")];
  expect(texts.filter((text) => text.textContent === markup)).toHaveLength(4);
});
