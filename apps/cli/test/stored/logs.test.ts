import { join } from "node:path";
import { expect, test } from "vitest";
import { evaltrap } from "../harness.ts";

// The log is as the recorder first wrote that version. Never edit or record it again.
test("a recorder's log of version 1 is read whole", () => {
  const log = join(import.meta.dirname, "logs/version-1.log");
  const { summary, findings, warnings } = evaltrap(["diagnose", log, "--json"]).json();
  expect([warnings, findings.filter(({ code }) => code === "not-measured")]).toEqual([[], []]);
  expect(summary).toMatchObject({
    loss: expect.closeTo(0.889139, 5),
    grad_norm: expect.closeTo(0.369855, 5),
    gns_noise: expect.closeTo(3.81869, 4),
    plasticity_score: expect.closeTo(0.693807, 5),
    nc1: expect.closeTo(0.894305, 5),
    mean_aum: expect.closeTo(0.008417, 5),
  });
});
