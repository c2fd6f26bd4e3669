import { join } from "node:path";
import { checkOutputs, fileStart, withFolder, writeWhole } from "@evaltrap/files";
import { commandLine, counted, InputError } from "@evaltrap/outcomes";
import {
  type Harness,
  MODEL_PLACEHOLDER,
  type RequestFormat,
  requestFile,
  TASK_HEADER,
  taskFiles,
} from "@evaltrap/prompts";
import { lines } from "@evaltrap/report";
import { type AnyCommand, defineCommand, emit, Option, terminalText } from "@evaltrap/terminal";
import { type PromptFlags, preparePrompts, promptOptions } from "../ask/prompt-options.ts";

const REQUEST_FORMATS: RequestFormat[] = ["jsonl", "openai-batch", "anthropic-batch"];

/** For each harness, how to run the task in `folder`, and what it then writes. */
const HARNESSES: Record<Harness, (folder: string) => [run: string, log: string]> = {
  "lm-eval": (folder) => [
    `lm_eval --include_path ${commandLine([folder])} --tasks evaltrap --apply_chat_template --log_samples --output_path logs --model ...`,
    "logs/*/samples_evaltrap_*.jsonl",
  ],
  inspect: (folder) => [
    `inspect eval ${commandLine([join(folder, "evaltrap_task.py")])} --model ...`,
    "logs/*.eval",
  ],
  promptfoo: (folder) => [
    `promptfoo eval --config ${commandLine([join(folder, "promptfooconfig.yaml")])} --output results.json --providers ...`,
    "results.json",
  ],
};

const isHarness = (format: string): format is Harness => format in HARNESSES;

export const command: AnyCommand = promptOptions(
  defineCommand(
    "prompts",
    "Write the benchmark's prompts for a batch, a harness or your own code.",
    [
      "evaltrap prompts datasets/data/boundary_trap.csv --out prompts.jsonl",
      "evaltrap prompts truth.csv --format openai-batch --model gpt-4o-mini --out batch.jsonl",
      "evaltrap prompts truth.csv --format inspect --rows 400 --out task",
    ],
  )
    .argument("<truth>", "the split to draw scenarios from, or -")
    .requiredOption("--out <file>", "a file or -, or for a harness a folder")
    .addOption(
      new Option("--format <name>", "what will run them")
        .choices([...REQUEST_FORMATS, ...(Object.keys(HARNESSES) as Harness[])])
        .default("jsonl" as const),
    )
    .option("--model <name>", "for a batch's requests or promptfoo's provider"),
).action(async (truthPath, flags) => {
  const { out, format } = flags;
  if (out === "-" && flags.json)
    throw new InputError(
      "usage",
      "Two outputs would go to standard output. Name a file after --out.",
    );
  const { set, inputs, warnings } = await preparePrompts(truthPath, flags);
  if (format.endsWith("batch") && flags.model === undefined) {
    const message = `The requests name the model ${MODEL_PLACEHOLDER}. Give --model before you upload them.`;
    warnings.push({ code: "no-model", message });
  }

  let files = [out];
  if (isHarness(format)) files = await writeTask(out, taskFiles(format, set, flags), inputs);
  else {
    const content = requestFile(format, set.prompts, flags);
    if (out === "-")
      return emit(flags, { result: {}, text: () => [...content].join(""), warnings });
    checkOutputs([out], inputs);
    await writeWhole(out, content, inputs);
  }
  const [run, log = "REPLIES"] = isHarness(format) ? HARNESSES[format](out) : [];
  const summary = lines([
    `Wrote ${counted(set.prompts.length, "prompt")} for ${counted(set.design.scenarios, "scenario")} to ${out}.`,
    run && `Run them:   ${run}`,
    `Score them: evaltrap score ${log} ${commandLine([truthPath, ...manifoldArguments(flags)])}`,
  ]);
  emit(flags, {
    result: { out, format, files, prompts: set.prompts.length, seed: flags.seed, ...set.design },
    text: () => terminalText(summary),
    warnings,
  });
});

/** The flags that `score` must be given again, to judge the replies by the same manifold. */
function manifoldArguments({ spec, k, boundaryEps, highConfidence }: PromptFlags): string[] {
  const given = { spec, k, "boundary-eps": boundaryEps, "high-confidence": highConfidence };
  return Object.entries(given).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, `${value}`],
  );
}

async function writeTask(
  folder: string,
  files: ReturnType<typeof taskFiles>,
  inputs: readonly string[],
): Promise<string[]> {
  if (/^-$|\.(ya?ml|jsonl?|py)$/i.test(folder)) {
    throw new InputError(
      "usage",
      `A harness's task is several files. After --out, name a folder, not ${folder}.`,
    );
  }
  const entries = Object.keys(files);
  const isOwn = (): boolean => fileStart(join(folder, entries[0])).startsWith(TASK_HEADER);
  return withFolder(
    folder,
    { command: "prompts", entries, isOwn },
    { inputs },
    async ({ write, path }) => {
      for (const entry of entries) await write(entry, files[entry]);
      return entries.map((entry) => path(entry));
    },
  );
}
