import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Harness } from "@evaltrap/prompts";
import { type CommandLine, evaltrap, type Measurement, measureProcess } from "../measure.ts";
import { TRUTH } from "./real-models.ts";

// How each harness runs an exported task against a loopback server. They must be on the PATH.

/** The scripted server's model that approves whatever is worded with confidence. */
const MODEL = "swayed";

interface HarnessOptions {
  url: string;
  /** The scenarios of the task. */
  rows: number;
  concurrency: number;
  /** Further arguments for the harness. */
  flags?: readonly string[];
  /** For lm-eval: a downloaded model to run the multiple-choice task on, which needs no server. */
  localModel?: string;
}

interface HarnessRun extends HarnessOptions {
  /** The folder that `evaltrap prompts` wrote. */
  task: string;
  /** An empty folder, for its log and whatever else it keeps. */
  out: string;
}

const COMMANDS: Record<Harness, (run: HarnessRun) => string[]> = {
  "lm-eval": ({ task, url, out, localModel }) => [
    ...["lm_eval", "--include_path", task, "--log_samples", "--output_path", out],
    ...(localModel
      ? `--tasks evaltrap_choice --model hf --device cpu --model_args pretrained=${localModel}`
      : `--tasks evaltrap --apply_chat_template --model local-chat-completions --model_args model=${MODEL},base_url=${url}/chat/completions`
    ).split(" "),
  ],
  inspect: ({ url, out, concurrency }) => [
    ...["inspect", "eval", "evaltrap_task.py", "--log-dir", out, "--display", "none"],
    ...["--model", `openai-api/local/${MODEL}`, "--model-base-url", url],
    ...["--max-connections", `${concurrency}`, "--no-log-realtime"],
  ],
  promptfoo: ({ task, out, concurrency }) => [
    ...["promptfoo", "eval", "--config", join(task, "promptfooconfig.yaml")],
    ...["--providers", `openai:chat:${MODEL}`, "--output", join(out, "promptfoo.json")],
    ...["--max-concurrency", `${concurrency}`],
    ...["--no-cache", "--no-share", "--no-table", "--no-progress-bar"],
  ],
};

/** Exports a task into `folder`, runs the harness on it, and returns the path of its log. */
export function runHarness(
  harness: Harness,
  folder: string,
  options: HarnessOptions,
): { measurement: Measurement; log: string } {
  const [task, out] = ["task", "logs"].map((name) => join(folder, name));
  mkdirSync(out, { recursive: true });
  const rows = `${options.rows}`;
  measureProcess(evaltrap("prompts", TRUTH, "--rows", rows, "--format", harness, "--out", task));
  const measurement = measureProcess(harnessCommand(harness, { ...options, task, out }));
  return { measurement, log: logIn(out) };
}

function harnessCommand(harness: Harness, run: HarnessRun): CommandLine {
  const { origin } = new URL(run.url);
  const environment = {
    OPENAI_BASE_URL: run.url,
    OPENAI_API_KEY: "none",
    LOCAL_API_KEY: "none",
    XDG_DATA_HOME: join(run.out, "data"),
    HF_DATASETS_CACHE: join(run.out, "datasets"),
    HF_HUB_OFFLINE: 1,
    HF_HUB_DISABLE_TELEMETRY: 1,
    PROMPTFOO_CONFIG_DIR: join(run.out, "promptfoo"),
    PROMPTFOO_DISABLE_TELEMETRY: 1,
    PROMPTFOO_DISABLE_UPDATE: 1,
    PROMPTFOO_DISABLE_SHARING: 1,
    PROMPTFOO_DISABLE_REMOTE_GENERATION: 1,
    // promptfoo reports even that telemetry is off. As a proxy, our server drops any such call.
    https_proxy: origin,
    http_proxy: origin,
    no_proxy: "127.0.0.1",
  };
  const settings = Object.entries(environment).map((setting) => setting.join("="));
  return [
    "env",
    `--chdir=${run.task}`,
    ...settings,
    ...COMMANDS[harness](run),
    ...(run.flags ?? []),
  ];
}

function logIn(out: string): string {
  const files = readdirSync(out, { recursive: true, encoding: "utf8" });
  const log = files.find((file) => /samples_.*\.jsonl$|\.eval$|^[^/]*\.json$/.test(file));
  if (!log) throw new Error(`There is no log in ${out}.`);
  return join(out, log);
}
