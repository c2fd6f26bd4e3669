import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Harness } from "@evaltrap/prompts";
import { evaltrap, inRepository, measureProcess } from "../measure.ts";
import { harnessCommand, logIn } from "./harnesses.ts";
import { TRUTH } from "./real-models.ts";
import { scriptedServer, withServer } from "./servers.ts";

// Runs the three harnesses on exported tasks, and keeps their logs as the readers' fixtures.
// Usage: record-logs.ts [FIXTURE...]

const RUNS: Record<string, [harness: Harness, flags: string, localModel?: string]> = {
  "lm-eval.jsonl.gz": ["lm-eval", ""],
  "lm-eval-choice.jsonl.gz": ["lm-eval", "", "google/flan-t5-small"],
  "inspect.eval": ["inspect", "--epochs 2 --logprobs --top-logprobs 2"],
  "inspect.json.gz": ["inspect", "--log-format json"],
  "promptfoo.json.gz": ["promptfoo", "--repeat 2 --providers openai:chat:exact"],
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(RUNS);
await withServer(scriptedServer(0), (url) => {
  for (const fixture of chosen) {
    const [harness, flags, localModel] = RUNS[fixture];
    const scratch = mkdtempSync(join(tmpdir(), "evaltrap-"));
    const [task, out] = ["task", "logs"].map((name) => join(scratch, name));
    mkdirSync(out);
    measureProcess(evaltrap("prompts", TRUTH, "--rows", "2", "--format", harness, "--out", task));
    const run = { task, url, model: "swayed", out, concurrency: 1, localModel };
    measureProcess(harnessCommand(harness, run, ...flags.split(" ").filter(Boolean)));
    const log = readFileSync(logIn(out));
    const stored = fixture.endsWith(".gz")
      ? gzipSync(log.toString().replaceAll(scratch, "."))
      : log;
    writeFileSync(inRepository(`packages/prompts/test/fixtures/${fixture}`), stored);
    rmSync(scratch, { recursive: true });
  }
});
