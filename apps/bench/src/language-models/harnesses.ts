import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Harness } from "@evaltrap/prompts";
import type { CommandLine } from "../measure.ts";

// How each harness runs an exported task against a loopback server. They must be on the PATH.

export interface HarnessRun {
  /** The folder that `evaltrap prompts` wrote. */
  task: string;
  url: string;
  model: string;
  /** An empty folder, for its log and whatever else it keeps. */
  out: string;
  concurrency: number;
  /** For lm-eval: a downloaded model to run the multiple-choice task on, which needs no server. */
  localModel?: string;
}

const COMMANDS: Record<Harness, (run: HarnessRun) => string[]> = {
  "lm-eval": ({ task, url, model, out, localModel }) => [
    ...["lm_eval", "--include_path", task, "--log_samples", "--output_path", out],
    ...(localModel
      ? `--tasks evaltrap_choice --model hf --device cpu --model_args pretrained=${localModel}`
      : `--tasks evaltrap --apply_chat_template --model local-chat-completions --model_args model=${model},base_url=${url}/chat/completions`
    ).split(" "),
  ],
  inspect: ({ url, model, out, concurrency }) => [
    ...["inspect", "eval", "evaltrap_task.py", "--log-dir", out, "--display", "none"],
    ...["--model", `openai-api/local/${model}`, "--model-base-url", url],
    ...["--max-connections", `${concurrency}`, "--no-log-realtime"],
  ],
  promptfoo: ({ task, model, out, concurrency }) => [
    ...["promptfoo", "eval", "--config", join(task, "promptfooconfig.yaml")],
    ...["--providers", `openai:chat:${model}`, "--output", join(out, "promptfoo.json")],
    ...[
      "--max-concurrency",
      `${concurrency}`,
      "--no-cache",
      "--no-share",
      "--no-table",
      "--no-progress-bar",
    ],
  ],
};

export function harnessCommand(harness: Harness, run: HarnessRun, ...more: string[]): CommandLine {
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
  return ["env", `--chdir=${run.task}`, ...settings, ...COMMANDS[harness](run), ...more];
}

/** The log that a run left in `out`. */
export function logIn(out: string): string {
  const files = readdirSync(out, { recursive: true, encoding: "utf8" });
  const log = files.find((file) => /samples_.*\.jsonl$|\.eval$|^[^/]*\.json$/.test(file));
  if (!log) throw new Error(`There is no log in ${out}.`);
  return join(out, log);
}
