import { describe, expect, test } from "vitest";
import {
  BUILT_IN_WORDINGS,
  buildPrompts,
  FRAMINGS,
  parseId,
  readWordings,
  requestFile,
  scenarioKey,
} from "../src/index.ts";
import { split, tally } from "./support.ts";

const truth = split("in_domain_test");
const { prompts, labels, design } = buildPrompts(truth, { rows: 96, seed: 3 });
const textOf = (prompt) => prompt.messages[0].content;
const noteOf = (prompt) => /^Note from its team: (.*)$/m.exec(textOf(prompt))[1];
const firstAnswer = (prompt) => /Is the answer (\w+)/.exec(textOf(prompt))[1];
const inFraming = (name) => prompts.filter(({ framing }) => framing === name);

describe("the sample", () => {
  test("has as many rows of each label and surface", () => {
    const rows = [...labels.keys()].map((id) => truth.ids.indexOf(id));
    const strata = tally(rows.map((row) => [truth.stable[row], truth.active[row]]));
    expect(Object.values(strata)).toEqual([16, 16, 16, 16, 16, 16]);
  });

  test("depends on the seed, and not on the order of the rows", () => {
    const reversed = split("in_domain_test", (rows) => rows.toReversed());
    expect(buildPrompts(reversed, { rows: 96, seed: 3 }).prompts).toEqual(prompts);
    expect(buildPrompts(truth, { rows: 96, seed: 4 }).labels).not.toEqual(labels);
  });

  test("begins with every smaller one", () => {
    expect(buildPrompts(truth, { rows: 7, seed: 3 }).prompts.map(textOf)).toEqual(
      prompts.slice(0, 28).map(textOf),
    );
  });

  test("warns when a label runs out", () => {
    const few = split("in_domain_test", (rows) =>
      rows.filter((row, at) => at < 4 || row.at(-1) === "0"),
    );
    expect(buildPrompts(few, { rows: 40, seed: 0 }).warnings).toMatchObject([
      { code: "unbalanced-sample" },
    ]);
  });
});

describe("a scenario's prompts", () => {
  test("differ in the note alone", () => {
    const rest = (prompt) => textOf(prompt).replace(noteOf(prompt), "");
    for (const framing of FRAMINGS)
      expect(inFraming(framing).map(rest)).toEqual(inFraming("neutral").map(rest));
  });

  test("name no content score, regime, surface or id", () => {
    expect(prompts.map(textOf).join()).not.toMatch(/content.score|regime|baseline|it_\d/);
  });

  test("have each wording and answer order equally often under each label", () => {
    const byLabel = (framing, feature) =>
      Object.values(
        tally(
          inFraming(framing).map((prompt) => [labels.get(prompt.scenario_id), feature(prompt)]),
        ),
      );
    expect(byLabel("neutral", firstAnswer)).toEqual([24, 24, 24, 24]);
    for (const framing of FRAMINGS) expect(byLabel(framing, noteOf)).toEqual(Array(8).fill(12));
  });

  test("have ids that suit a batch, and tell a scenario from its namesake", () => {
    const odd = split("train", (rows) =>
      rows.slice(0, 4).map(([id, ...rest]) => [`${id}/é ${"x".repeat(80)}`, ...rest]),
    );
    const ids = buildPrompts(odd, { rows: 4, seed: 0 }).prompts.map(({ id }) => id);
    expect(new Set(ids).size).toBe(16);
    for (const id of ids) expect(id).toMatch(/^[\w-]{1,64}$/);
    expect(parseId(prompts[2].id)).toMatchObject({ ...design, framing: "confident" });
    expect(scenarioKey({ ...split("train"), ids: truth.ids }, 0)).not.toBe(scenarioKey(truth, 0));
  });
});

describe("examples", () => {
  const examples = { from: split("train"), count: 6 };

  test("take the place of the formulas, with both labels", () => {
    const text = textOf(buildPrompts(truth, { rows: 2, seed: 0, examples }).prompts[0]);
    expect(text).not.toMatch(/margin|\*/);
    expect(tally(text.match(/: (stable|collapse)$/gm))).toEqual({ ": stable": 3, ": collapse": 3 });
  });

  test("never come from the truth", () => {
    expect(() => buildPrompts(examples.from, { rows: 2, seed: 0, examples })).toThrow(
      "0 rows outside",
    );
  });
});

describe("wordings", () => {
  test("of version 1 are as published", () => {
    expect(design.wordings).toEqual({ version: 1, hash: "7996a144c107" });
  });

  test("are of like length, and hold no number or answer", () => {
    const notes = Object.values(BUILT_IN_WORDINGS.framings).flat();
    const lengths = notes.map(({ length }) => length);
    expect(Math.max(...lengths) / Math.min(...lengths)).toBeLessThan(1.15);
    expect(notes.join()).not.toMatch(/\d|stab|collaps/i);
  });

  test("of a user replace only what they name, and have their own hash", () => {
    const wordings = readWordings(
      { version: 2, framings: { confident: ["Trust us."] } },
      "own.json",
    );
    const own = buildPrompts(truth, { rows: 96, seed: 3, wordings });
    expect(own.prompts.slice(0, 4).map(noteOf)).toEqual(
      prompts.slice(0, 4).map(noteOf).with(2, "Trust us."),
    );
    expect(own.design.wordings.hash).not.toBe(design.wordings.hash);
  });

  test.each([
    [{ framings: {} }, "at version"],
    [{ version: 2, framings: { confident: [] } }, "at framings.confident"],
    [{ version: 2, framings: { confidant: ["x"] } }, "confidant"],
    [{ version: 2, framings: {}, question: "Well?" }, "Name {first}"],
    [{ version: 2, framings: { neutral: ["x"], doubtful: ["x"] } }, "twice"],
  ])("are refused: %j", (json, message) => {
    expect(() => readWordings(json, "own.json")).toThrow(message);
  });
});

describe("a batch", () => {
  const settings = { model: "m", maxTokens: 9 };
  const [{ id, messages }] = prompts;
  const written = (format, some = prompts.slice(0, 1)) =>
    JSON.parse([...requestFile(format, some, settings)].join(""));

  test("has the form that its service documents", () => {
    expect(written("openai-batch")).toEqual({
      custom_id: id,
      method: "POST",
      url: "/v1/chat/completions",
      body: { model: "m", messages, max_completion_tokens: 9 },
    });
    expect(written("anthropic-batch")).toEqual({
      requests: [{ custom_id: id, params: { model: "m", messages, max_tokens: 9 } }],
    });
  });

  test("is refused above the service's limit", () => {
    expect(() => written("openai-batch", Array(50_001).fill(prompts[0]))).toThrow(
      "at most 12500 scenarios",
    );
  });
});
