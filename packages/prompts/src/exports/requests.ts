import { InputError } from "@evaltrap/outcomes";
import type { Prompt } from "../prompts/build.ts";
import { FRAMINGS } from "../prompts/wordings.ts";
import { type ExportSettings, type Text, toJsonLines } from "./files.ts";

export type RequestFormat = "jsonl" | "openai-batch" | "anthropic-batch";

/** Stands in a batch whose model was not named. */
export const MODEL_PLACEHOLDER = "MODEL";

/** The prompts as one file of requests. */
export function requestFile(
  format: RequestFormat,
  prompts: readonly Prompt[],
  settings: ExportSettings,
): Text {
  // A batch cannot learn from an error which parameters the model takes. So it has a temperature
  // only if one was given, and for OpenAI the name of the limit that all its models accept.
  const { model = MODEL_PLACEHOLDER, maxTokens, temperature } = settings;
  switch (format) {
    case "jsonl":
      return toJsonLines(prompts);
    case "openai-batch":
      refuseLargeBatch(prompts, 50_000);
      return toJsonLines(
        prompts.map(({ id, messages }) => ({
          custom_id: id,
          method: "POST",
          url: "/v1/chat/completions",
          body: { model, messages, max_completion_tokens: maxTokens, temperature },
        })),
      );
    case "anthropic-batch": {
      refuseLargeBatch(prompts, 100_000);
      const requests = prompts.map(({ id, messages }) => ({
        custom_id: id,
        params: { model, messages, max_tokens: maxTokens, temperature },
      }));
      return `${JSON.stringify({ requests })}\n`;
    }
  }
}

function refuseLargeBatch({ length }: readonly Prompt[], limit: number): void {
  if (length <= limit) return;
  const message = `A batch holds at most ${limit} requests, and this has ${length}. Take at most ${limit / FRAMINGS.length} scenarios.`;
  throw new InputError("too-large", message);
}
