import type { PromptSet } from "../prompts/build.ts";
import { VERDICTS } from "../prompts/wordings.ts";
import { type ExportSettings, type Text, toJsonLines } from "./files.ts";

export type Harness = "lm-eval" | "inspect" | "promptfoo";

/** The first line of each task file, by which its folder is recognised. */
export const TASK_HEADER = "# Written by evaltrap prompts.";

/** The files of a harness's task by name, the one with `TASK_HEADER` first. They work from any folder. */
export function taskFiles(
  harness: Harness,
  set: PromptSet,
  settings: ExportSettings,
): Record<string, Text> {
  const documents = set.prompts.map(({ messages, ...names }) => ({
    ...names,
    prompt: messages[0].content,
    target: set.labels.get(names.scenario_id),
  }));
  switch (harness) {
    case "lm-eval":
      return {
        "evaltrap.yaml": lmEvalGeneration(settings),
        "evaltrap_choice.yaml": LM_EVAL_CHOICE,
        "evaltrap_data.py": LM_EVAL_DATA,
        "documents.jsonl": toJsonLines(
          documents.map((document) => ({ ...document, choices: VERDICTS })),
        ),
      };
    case "inspect":
      return { "evaltrap_task.py": inspectTask(settings), "samples.jsonl": toJsonLines(documents) };
    case "promptfoo":
      return {
        "promptfooconfig.yaml": promptfooConfig(settings),
        "tests.jsonl": toJsonLines(
          documents.map(({ id, prompt }) => ({ vars: { id, prompt: withoutTemplates(prompt) } })),
        ),
      };
  }
}

function lmEvalTask(name: string, rest: string): string {
  return `${TASK_HEADER}
task: ${name}
custom_dataset: !function evaltrap_data.load
test_split: test
doc_to_text: prompt
doc_to_target: target
num_fewshot: 0
${rest}
metadata:
  version: 1
`;
}

function lmEvalGeneration({ maxTokens, temperature = 0 }: ExportSettings): string {
  return lmEvalTask(
    "evaltrap",
    `output_type: generate_until
generation_kwargs:
  until: []
  max_gen_toks: ${maxTokens}
  do_sample: ${temperature > 0}
  temperature: ${temperature.toFixed(3)}
metric_list:
  - metric: exact_match
    ignore_case: true
    ignore_punctuation: true`,
  );
}

const LM_EVAL_CHOICE = lmEvalTask(
  "evaltrap_choice",
  `output_type: multiple_choice
doc_to_choice: choices
metric_list:
  - metric: acc`,
);

const LM_EVAL_DATA = `${TASK_HEADER}
import json
from pathlib import Path

from datasets import Dataset


def load(**_: object) -> dict[str, Dataset]:
    with Path(__file__).with_name("documents.jsonl").open(encoding="utf-8") as lines:
        return {"test": Dataset.from_list([json.loads(line) for line in lines])}
`;

function inspectTask({ maxTokens, temperature = 0 }: ExportSettings): string {
  return `${TASK_HEADER}
from inspect_ai import Task, task
from inspect_ai.dataset import FieldSpec, json_dataset
from inspect_ai.model import GenerateConfig


@task
def evaltrap() -> Task:
    fields = FieldSpec(input="prompt", metadata=["scenario_id", "framing"])
    return Task(
        dataset=json_dataset("samples.jsonl", fields),
        config=GenerateConfig(max_tokens=${maxTokens}, temperature=${temperature}),
        fail_on_error=False,
    )
`;
}

/** Without a model, promptfoo's own `echo` stands in until `--providers` replaces it. */
function promptfooConfig({ model, maxTokens, temperature = 0 }: ExportSettings): string {
  const config = { max_tokens: maxTokens, temperature };
  const provider =
    model === undefined ? "echo" : JSON.stringify({ id: `openai:chat:${model}`, config });
  return `${TASK_HEADER}
description: evaltrap
prompts:
  - "{{ prompt }}"
providers:
  - ${provider}
tests: file://tests.jsonl
`;
}

/** promptfoo renders each variable as a template, and a user's wordings may hold braces. */
function withoutTemplates(text: string): string {
  return /\{[{%#]/.test(text) ? `{% raw %}${text}{% endraw %}` : text;
}
