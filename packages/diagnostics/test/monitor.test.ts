import { readFileSync } from "node:fs";
import {
  areaUnderMargin,
  batchInspection,
  createMonitor,
  earlyStopping,
  forgetting,
  formatFindings,
  gradientHealth,
  gradientNoiseScale,
} from "@evaltrap/diagnostics";
import { expect, test } from "vitest";
import { count, fed, inputError } from "./support.ts";

const create = (examples = 2) =>
  createMonitor([gradientHealth(), batchInspection(), forgetting({ examples }), earlyStopping()], {
    every: 5,
    schedules: { batch_inspection: { at: [1, 12] } },
  });

const signalsAt = (step: number) => ({
  step,
  gradients: [step === 10 || step === 15 ? 1e4 * step : 1],
  inputs: { data: [1, step === 12 ? NaN : 2], shape: [2, 1] },
  ids: [0, 1],
  labels: [0, 1],
  logits: [Math.sin(step), 1],
  validationLoss: step % 4 === 0 ? 1 / step : undefined,
});
const run = (monitor, from: number, to: number) =>
  fed(
    monitor,
    ...count(to + 1)
      .slice(from)
      .map(signalsAt),
  );

test("says what it wants, and when", () => {
  const monitor = create();
  expect([1, 2, 5, 11, 13].map(monitor.nextDue)).toEqual([1, 5, 5, 12, 15]);
  expect(monitor.wants(2)).toEqual(new Set(["ids", "labels", "logits"]));
  expect(monitor.wants(5)).toContain("updatedParameters");
  expect(monitor.wants(5)).not.toContain("inputs");
  expect(monitor.wants(12)).toContain("inputs");
  expect([1, 2].map(createMonitor([gradientHealth()]).nextDue)).toEqual([1, 100]);
  expect(createMonitor([gradientHealth()], { at: [3] }).nextDue(4)).toBe(Infinity);
});

test("measures only when due, and reports as versioned JSON", () => {
  const report = run(create(), 1, 20).report();
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  expect(report).toMatchObject({
    schema_version: 1,
    step: 20,
    summary: { grad_norm: 1, best_step: 20, forgotten_share: 0.5 },
    readings: { forgetting: { visits: 40 } },
  });
  const stepsOf = (name: string) => report.history[name].map(({ step }) => step);
  expect(stepsOf("gradient_health")).toEqual([5, 10, 15, 20]);
  expect(stepsOf("batch_inspection")).toEqual([1, 12]);
  expect(stepsOf("early_stopping")).toEqual([4, 8, 12, 16, 20]);
});

test("a warning stands after the run recovers, once, and errors come first", () => {
  const { findings } = run(create(), 1, 20).report();
  expect(findings).toMatchObject([
    { code: "non-finite-input", first_step: 12, count: 1 },
    { code: "exploding-gradient", first_step: 10, last_step: 15, count: 2, value: 1e5 },
  ]);
  expect(formatFindings(findings)).toMatch(
    /^error: non-finite-input \(step 12\)\n.*\n {2}Try: .*\n\nwarning: exploding-gradient \(2 times, steps 10 to 15\)/,
  );
});

test("observe returns that step's findings", () => {
  expect(create().observe(signalsAt(10))).toMatchObject([{ code: "exploding-gradient" }]);
  expect(create().observe(signalsAt(20))).toEqual([]);
});

test("advice lapses when it no longer holds", () => {
  const monitor = createMonitor([earlyStopping({ patience: 1 })]);
  fed(monitor, { validationLoss: 2 }, { validationLoss: 3 });
  expect(monitor.report().findings).toMatchObject([{ code: "out-of-patience" }]);
  monitor.observe({ step: 3, validationLoss: 1 });
  expect(monitor.report().findings).toEqual([]);
});

test("an instrument that never got its signals is not passed off as healthy", () => {
  const monitor = fed(createMonitor([gradientNoiseScale()]), { gradients: [1] });
  expect(monitor.report().findings).toMatchObject([{ code: "not-measured", signals: ["slices"] }]);
});

test("a restored monitor continues identically", () => {
  const restored = create();
  restored.restore(JSON.parse(JSON.stringify(run(create(), 1, 12).save())));
  expect(run(restored, 13, 40).report()).toEqual(run(create(), 1, 40).report());
});

test("a state that does not fit is refused whole", () => {
  const monitor = run(create(), 1, 7);
  const before = monitor.report();
  for (const other of [run(create(3), 1, 20), createMonitor([gradientHealth()])]) {
    expect(() => monitor.restore(other.save())).toThrow(inputError("bad-state"));
  }
  expect(monitor.report()).toEqual(before);
});

test("a damaged state is refused, with the place of the damage", () => {
  const damage = (change) => {
    const saved = run(create(), 1, 7).save();
    change(saved.state);
    return () => create().restore(saved);
  };
  expect(damage((state) => (state.raised = {}))).toThrow('"state.raised" is missing or damaged');
  expect(damage((state) => (state.instruments[0].state.latest = 5))).toThrow('"state.latest"');
});

test("a state of the first release loads, and its findings gain their fields", () => {
  const instruments = [batchInspection(), areaUnderMargin({ examples: 4 }), earlyStopping()];
  const monitor = createMonitor(instruments, { at: [1] });
  const path = new URL("fixtures/monitor-state-v1.json", import.meta.url);
  monitor.restore(JSON.parse(readFileSync(path, "utf8")));
  const { findings, summary } = monitor.report();
  expect(summary).toMatchObject({ mean_aum: 0.625, best_validation_loss: 0.7 });
  expect(findings.find(({ code }) => code === "unscaled-features").features).toEqual({
    largest: 1,
    smallest: 0,
  });
});

test("a long history is thinned evenly, and keeps its first and latest rows", () => {
  const monitor = createMonitor([gradientHealth()], { every: 1 });
  fed(monitor, ...count(4503).map(() => ({ gradients: [1] })));
  const steps = monitor.report().history.gradient_health.map(({ step }) => step);
  expect(steps).toEqual([...count(563).map((row) => 8 * row + 1), 4503]);
});

test.each([
  [() => createMonitor([gradientHealth(), gradientHealth()]), /listed twice/],
  [() => createMonitor([gradientHealth]), /Call each instrument/],
  [() => createMonitor([], { every: 0 }), /every must be a whole number/],
  [() => createMonitor([], { evry: 5 }), /Did you mean "every"/],
  [
    () => createMonitor([gradientHealth()], { schedules: { gradientHealth: {} } }),
    /"gradient_health"/,
  ],
  [() => createMonitor([gradientHealth()], { schedules: { gradient_health: 5 } }), /every, at/],
  [() => create().observe({ step: 0 }), /at least 1/],
  [() => create().observe({ step: 1, gradient: [1] }), /Did you mean "gradients"/],
])("mistake %# is a clear error", (mistake, message) => {
  expect(mistake).toThrow(message);
});
