import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkOutputs, writeWhole } from "@evaltrap/files";
import { afterEach, beforeEach, expect, test } from "vitest";

let folder: string;
let old: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "evaltrap-"));
  old = join(folder, "old.csv");
  writeFileSync(old, "old");
});
afterEach(() => rmSync(folder, { recursive: true }));

test("writes chunks into a folder that it makes", async () => {
  const path = join(folder, "a/b.csv");
  await writeWhole(path, ["x", new TextEncoder().encode("y")]);
  expect(readFileSync(path, "utf8")).toBe("xy");
});

test("a failure part-way leaves the old file and nothing else", async () => {
  function* failing() {
    yield "new";
    throw new Error("stopped");
  }
  await expect(writeWhole(old, failing())).rejects.toThrow("stopped");
  expect(readFileSync(old, "utf8")).toBe("old");
  expect(readdirSync(folder)).toEqual(["old.csv"]);
});

test.each(["link.csv", "none/../old.csv", "none/deeper/../../link.csv", "shortcut/../../old.csv"])(
  "an input is never replaced, even as %s",
  async (name) => {
    symlinkSync(old, join(folder, "link.csv"));
    mkdirSync(join(folder, "a/b"), { recursive: true });
    symlinkSync(join(folder, "a/b"), join(folder, "shortcut"));
    const path = `${folder}/${name}`;
    await expect(writeWhole(path, "new", [old])).rejects.toMatchObject({ code: "output-is-input" });
    expect(() => checkOutputs([old, path], [])).toThrow("Two outputs would go to");
    expect(readFileSync(old, "utf8")).toBe("old");
  },
);

test("a read-only file is kept", async () => {
  chmodSync(old, 0o444);
  await expect(writeWhole(old, "new")).rejects.toThrow("is read-only");
});

test("a place that cannot be written is named", async () => {
  await expect(writeWhole(folder, "")).rejects.toMatchObject({ code: "output-is-folder" });
  await expect(writeWhole(join(old, "x"), "")).rejects.toThrow(`Cannot write ${join(old, "x")}`);
});
