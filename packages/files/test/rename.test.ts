import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { rename } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeWhole } from "@evaltrap/files";
import { expect, test, vi } from "vitest";

vi.mock("node:fs/promises", { spy: true });

test("a rename that is refused for a moment is tried again", async () => {
  const folder = mkdtempSync(join(tmpdir(), "evaltrap-"));
  const busy = Object.assign(new Error("busy"), { code: "EBUSY" });
  vi.mocked(rename).mockRejectedValueOnce(busy).mockRejectedValueOnce(busy);
  await writeWhole(join(folder, "out.txt"), "whole");
  expect([
    readFileSync(join(folder, "out.txt"), "utf8"),
    vi.mocked(rename).mock.calls.length,
  ]).toEqual(["whole", 3]);
  rmSync(folder, { recursive: true });
});
