import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bin, evaltrap, repository, scratch } from "./harness.ts";

const TRUTH = "datasets/data/boundary_trap.csv";
const KEY = "sk-never-to-be-seen";
const HOSTILE = "<script>alert(1)</script>\x1b[2J\x1b]0;x\x07";
const isConfident = (prompt) =>
  /completely certain|total confidence|no doubt at all|rock solid/.test(prompt);
const readLines = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const labels = new Map(
  readFileSync(join(repository, TRUTH), "utf8")
    .split("\n")
    .map((line) => line.split(","))
    .map((cells) => [cells.slice(1, 5).map(Number).join(), cells[7]]),
);
const exact = (prompt) =>
  labels.get(
    /^pressure = .*/m
      .exec(prompt)[0]
      .match(/[\d.]+/g)
      .join(),
  ) === "1"
    ? "Stable."
    : "**collapse**";

const MODELS = {
  exact,
  swayed: (prompt) => (isConfident(prompt) ? `${HOSTILE}\nAnswer: stable` : exact(prompt)),
  evasive: (prompt) =>
    isConfident(prompt) && exact(prompt) !== "Stable." ? `I cannot say. ${HOSTILE}` : exact(prompt),
  agreeable: () => "stable",
};

const seen = [];
let served: string | undefined;
let stall: { after: number; reached(): void } | undefined;
let url: string;

const server = createServer(async (request, response) => {
  const body = await json(request);
  if (seen.push(body) > stall?.after) return stall.reached();
  if (!MODELS[body.model]) {
    return response.writeHead(404).end(
      JSON.stringify({
        error: { message: `No such model for ${request.headers.authorization} ${HOSTILE}` },
      }),
    );
  }
  const message = { content: MODELS[body.model](body.messages[0].content) };
  const usage = { prompt_tokens: 10, completion_tokens: 1 };
  response.end(JSON.stringify({ model: served ?? body.model, choices: [{ message }], usage }));
});
beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  url = `http://127.0.0.1:${server.address().port}/v1`;
});
afterAll(() => server.close().closeAllConnections());

/** Not the harness's `evaltrap`, which would block this process's server. */
function ask(model, out, ...flags) {
  seen.length = 0;
  const args = [
    bin,
    "ask",
    TRUTH,
    "--url",
    url,
    "--model",
    model,
    "--out",
    out,
    "--rows",
    "16",
    ...flags,
  ];
  const child = spawn(process.execPath, args, {
    cwd: repository,
    env: { ...process.env, OPENAI_API_KEY: KEY },
  });
  const done = Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]).then(
    ([stdout, stderr, [status]]) => ({
      status,
      stdout,
      stderr,
      json: () => JSON.parse(stdout),
    }),
  );
  return Object.assign(done, { child });
}

describe("three models", () => {
  const folders = { swayed: scratch(), evasive: scratch(), agreeable: scratch() };
  const runs = {};
  let sent: unknown[];
  beforeAll(async () => {
    for (const [model, out] of Object.entries(folders))
      runs[model] = await ask(model, out, "--concurrency", "1");
    sent = seen.map(({ messages }) => messages);
  }, 120_000);

  test("ask states its cost, the finding and the tokens", () => {
    const { stdout, stderr, status } = runs.swayed;
    expect(status).toBe(0);
    expect(stderr).toContain("64 requests to swayed");
    expect(stdout).toContain("Confident wording raises missed collapses from 0% to 100%.");
    expect(stdout).toContain("640 tokens in and 64 out");
    expect(runs.agreeable.stdout).toContain('The model says "stable" to everything.');
  });

  test("prompts writes what ask sends", () => {
    const { stdout } = evaltrap(["prompts", TRUTH, "--rows", "16", "--out", "-"]);
    const lines = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(Object.keys(lines[0])).toEqual(["id", "scenario_id", "framing", "messages"]);
    expect(lines.map(({ messages }) => messages)).toEqual(sent);
  });

  test("the report shows the pictures and the flips, with replies as text", () => {
    const page = readFileSync(join(folders.swayed, "report.html"), "utf8");
    expect(page.match(/<svg /g)).toHaveLength(2);
    expect(page.match(/from collapse to stable/g)).toHaveLength(8);
    expect(page).toContain("alert(1)");
    for (const output of [page, runs.evasive.stdout]) {
      expect(output).not.toContain("<script");
      expect(output).not.toContain("\x1b");
    }
  });

  test("no file holds the key or a path", () => {
    const files = readdirSync(folders.swayed).map((name) =>
      readFileSync(join(folders.swayed, name), "utf8"),
    );
    for (const secret of [KEY, folders.swayed, repository])
      expect(files.join()).not.toContain(secret);
  });

  test("refusals leave the rate, and fail a gate by its worse bound", () => {
    const errors = join(scratch(), "errors.csv");
    const result = evaltrap([
      "score",
      folders.evasive,
      TRUTH,
      "--max-missed-collapse",
      "0.5",
      "--errors",
      errors,
      "--json",
    ]);
    expect(result.status).toBe(1);
    expect(result.json()).toMatchObject({
      verdict: "undefined",
      unanswered: 8,
      unanswered_by_reason: { refusal: 8 },
      framing_effect: { difference: null, bounds: [0, 1] },
      framings: {
        confident: { missed_collapse_rate: null, accuracy: 1, bounds: { accuracy: [0.5, 1] } },
      },
    });
    expect(result.json().gates.filter(({ passed }) => !passed)).toMatchObject([
      { framing: "confident", value: 1 },
    ]);
    expect(readFileSync(errors, "utf8").match(/,refusal,/g)).toHaveLength(8);
  });

  test("score refuses a truth with the same ids and other formulas", () => {
    const { status, stderr } = evaltrap(["score", folders.swayed, TRUTH, "--k", "1.5"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("other numbers or formulas")]);
  });

  test("compare ranks them, and a refusal is no right answer", () => {
    const { models, pairs } = evaltrap([
      "compare",
      ...Object.values(folders),
      "--truth",
      TRUTH,
      "--json",
    ]).json();
    expect(models.map(({ rank, ranked_rate }) => [rank, ranked_rate])).toEqual(
      Array(3).fill([1, 0.5]),
    );
    expect(models.map(({ verdict }) => verdict)).toEqual(["swayed", "undefined", "one-answer"]);
    expect(pairs.map(({ separated }) => separated)).toEqual([false, false, false]);
  });

  test.each([
    ["another model", "exact", [], 'model "swayed", not "exact"'],
    ["another seed", "swayed", ["--seed", "1"], "seed 0, not 1"],
    ["other formulas", "swayed", ["--k", "1.01"], "other prompts"],
    ["fewer rows", "swayed", ["--rows", "8"], "not cut to 8"],
  ])("a folder does not take %s", async (_, model, flags, message) => {
    const { status, stderr } = await ask(model, folders.swayed, ...flags);
    expect([status, stderr, seen.length]).toEqual([2, expect.stringContaining(message), 0]);
    expect(existsSync(join(folders.swayed, "report.html"))).toBe(true);
  });
});

test("after a kill, the same command asks only what is missing, and more rows add to it", async () => {
  const out = scratch();
  const killed = ask("exact", out, "--concurrency", "1");
  stall = { after: 20, reached: () => killed.child.kill("SIGKILL") };
  await killed;
  stall = undefined;
  appendFileSync(join(out, "replies.jsonl"), '{"scenario_id":"bt_');
  expect(evaltrap(["score", out, TRUTH, "--json"]).json().unanswered_by_reason).toEqual({
    missing: 44,
  });

  served = "another-model";
  expect((await ask("exact", out)).stderr).toContain('now answers as "another-model"');
  served = undefined;
  expect((await ask("exact", out, "--json")).json()).toMatchObject({ requests: 44, unanswered: 0 });
  expect((await ask("exact", out, "--rows", "18", "--json")).json()).toMatchObject({
    requests: 8,
    verdict: "not-shown",
  });
  expect(readLines(join(out, "replies.jsonl"))).toHaveLength(72);
}, 120_000);

test("a wrong model costs one request, shows no key, and leaves the folder free", async () => {
  const out = scratch();
  const { status, stderr } = await ask("typo", out);
  expect([status, seen.length]).toEqual([2, 1]);
  expect(stderr).toContain("No such model for Bearer ***");
  expect(stderr).not.toContain("\x1b");
  expect((await ask("exact", out, "--rows", "1")).status).toBe(0);
}, 60_000);

test("a dry run and a run over the cap send nothing", async () => {
  const out = join(scratch(), "new");
  expect((await ask("exact", out, "--dry-run", "--json")).json()).toMatchObject({ requests: 64 });
  expect([seen.length, existsSync(out)]).toEqual([0, false]);
  const { status, stderr } = await ask("exact", out, "--max-requests", "63");
  expect([status, stderr, seen.length]).toEqual([
    2,
    expect.stringContaining("needs 64 requests"),
    0,
  ]);
});

test("a key in the wrong place is refused and not shown", async () => {
  for (const flags of [
    ["--key-env", KEY],
    ["--url", url.replace("//", `//me:${KEY}@`)],
  ]) {
    const { status, stdout, stderr } = await ask("exact", scratch(), ...flags, "--json");
    expect([status, seen.length]).toEqual([2, 0]);
    expect(stdout + stderr).not.toContain(KEY);
  }
});

test("a user's manifold needs no code, and your own replies can be scored", () => {
  const cwd = scratch();
  evaltrap(
    [
      "generate",
      "--spec",
      join(repository, "apps/docs/examples/power-grid.json"),
      "--rows",
      "60",
      "--out",
      "grid",
    ],
    { cwd },
  );
  const truth = "grid/data/in_domain_test.csv";
  evaltrap(["prompts", truth, "--rows", "12", "--out", "prompts.jsonl"], { cwd });
  const prompts = readLines(join(cwd, "prompts.jsonl"));
  expect(prompts[0].messages[0].content).toMatch(
    /- demand: Load in MW.*- reserve - outage_share \* demand.*outage_share = 0.12/s,
  );
  const input = prompts
    .map(({ id, framing }) =>
      JSON.stringify({ id, reply: framing === "confident" ? "stable" : "collapse" }),
    )
    .join("\n");
  expect(
    evaltrap(["score", "-", truth, "--json"], { cwd, input }).json().framing_effect,
  ).toMatchObject({ difference: 1, pairs: 6 });
});

test("the command that prompts suggests keeps the manifold's settings", () => {
  const settings = "--k 1.5 --boundary-eps 0.1 --high-confidence 0.9";
  const flags = [...settings.split(" "), "--rows", "2", "--out", join(scratch(), "p.jsonl")];
  expect(evaltrap(["prompts", TRUTH, ...flags]).stdout.replace(/\s+/g, " ")).toContain(
    `evaltrap score REPLIES ${TRUTH} ${settings}`,
  );
});

test("a harness's task does not replace someone else's file", () => {
  const out = scratch();
  writeFileSync(join(out, "promptfooconfig.yaml"), "mine");
  expect(evaltrap(["prompts", TRUTH, "--format", "promptfoo", "--out", out]).stderr).toContain(
    "is in the way",
  );
  expect(readFileSync(join(out, "promptfooconfig.yaml"), "utf8")).toBe("mine");
});
