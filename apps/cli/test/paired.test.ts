import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { command } from "../src/commands/train.ts";
import { repository, scratch } from "./harness.ts";

// An instrument that writes to one number of one gradient, at one step.
vi.mock("@evaltrap/diagnostics", async (original) => {
  const diagnostics = await original<typeof import("@evaltrap/diagnostics")>();
  const gradientHealth = () => {
    const honest = diagnostics.gradientHealth();
    const observe = (observation) => {
      if (observation.step === 7) observation.gradients["layer3.bias"][0] *= 1.001;
      honest.observe(observation);
    };
    return { ...honest, observe };
  };
  return { ...diagnostics, gradientHealth };
});

test("a mismatch between paired runs exits 1 and names the first step that differs", async () => {
  const out = scratch();
  const table = join(repository, "apps/docs/examples/iris.csv");
  const flags = ["--label", "species", "--id", "id", "--epochs", "3", "--paired", "--out", out];
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  await command.parseAsync([table, ...flags], { from: "user" });
  const [printed, status] = [write.mock.calls.join(), process.exitCode];
  write.mockRestore();
  process.exitCode = undefined;

  expect(status).toBe(1);
  expect(printed).toContain("first differ at step 7.");
  const { paired } = JSON.parse(readFileSync(join(out, "run.json"), "utf8")).result;
  expect(paired).toMatchObject({ match: false, first_differing_step: 7 });
  expect(paired.plain_hash).not.toBe(paired.instrumented_hash);
});
