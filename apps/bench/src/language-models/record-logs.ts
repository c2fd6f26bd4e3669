import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Harness } from "@evaltrap/prompts";
import { inRepository } from "../measure.ts";
import { runHarness } from "./harnesses.ts";
import { scriptedServer, withServer } from "./servers.ts";

// Runs the three harnesses on exported tasks, and keeps their logs as the readers' fixtures.
// Usage: record-logs.ts [FIXTURE...]

const RUNS: Record<string, [harness: Harness, flags?: string, localModel?: string]> = {
  "lm-eval.jsonl.gz": ["lm-eval"],
  "lm-eval-choice.jsonl.gz": ["lm-eval", undefined, "google/flan-t5-small"],
  "inspect.eval": ["inspect", "--epochs 2 --logprobs --top-logprobs 2"],
  "inspect.json.gz": ["inspect", "--log-format json"],
  "promptfoo.json.gz": ["promptfoo", "--repeat 2 --providers openai:chat:exact"],
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(RUNS);
await withServer(scriptedServer(0), (url) => {
  for (const fixture of chosen) {
    const [harness, flags, localModel] = RUNS[fixture];
    const scratch = mkdtempSync(join(tmpdir(), "evaltrap-"));
    const run = { url, rows: 2, concurrency: 1, flags: flags?.split(" "), localModel };
    const log = readFileSync(runHarness(harness, scratch, run).log);
    const stored = fixture.endsWith(".gz")
      ? gzipSync(log.toString().replaceAll(scratch, "."))
      : log;
    writeFileSync(inRepository(`packages/prompts/test/fixtures/${fixture}`), stored);
    rmSync(scratch, { recursive: true });
  }
});
