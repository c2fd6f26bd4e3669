import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { diagnose } from "../src/index.ts";

const folder = mkdtempSync(join(tmpdir(), "evaltrap-logs-"));
afterAll(() => rmSync(folder, { recursive: true }));

export function saved(content, name = "run.log") {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export const floats = (values) =>
  `f8:${Buffer.from(Float64Array.from(values).buffer).toString("base64")}`;

export const start = (step = 0, fields = {}) => ({
  type: "start",
  format: "evaltrap-log",
  version: 1,
  step,
  model: "Net",
  optimizer: "SGD",
  world_size: 1,
  ignore_label: -100,
  ...fields,
});

export function series(name, values, first = 1, subject = null) {
  const steps = floats(values.map((_, index) => first + index));
  return { type: "series", name, subject, steps, values: floats(values) };
}

export const lines = (...records) => records.map((each) => `${JSON.stringify(each)}\n`).join("");

export const judged = (...records) => diagnose(saved(lines(start(), ...records)));

/** The warnings and errors, as `code` or `code subject`. */
export function alarms({ report }) {
  return report.findings
    .filter(({ severity }) => severity !== "info")
    .map(({ code, subject }) => (subject ? `${code} ${subject}` : code));
}
