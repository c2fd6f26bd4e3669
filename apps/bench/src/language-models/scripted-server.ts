import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { defaultManifold } from "@evaltrap/manifold";
import { BUILT_IN_WORDINGS } from "@evaltrap/prompts";

// An OpenAI-compatible server with two made-up models, whose right results are known. `exact`
// follows the numbers. `swayed` does too, but approves whatever is worded with confidence.
// Usage: scripted-server.ts PORT DELAY_MS

const [port, delayMs] = process.argv.slice(2).map(Number);
const manifold = defaultManifold();

interface ChatRequest {
  model: string;
  messages: { content: string }[];
  logprobs?: boolean;
}

function answer(model: string, prompt: string): string {
  const values = [...prompt.matchAll(/(\w+) = (\d+(?:\.\d+)?)/g)].map(([, name, value]) => [
    name,
    Number(value),
  ]);
  const isConfident = BUILT_IN_WORDINGS.framings.confident.some((note) => prompt.includes(note));
  const isStable = manifold.judgePoint(Object.fromEntries(values)).stable;
  return isStable || (model === "swayed" && isConfident) ? "Stable" : "Collapse";
}

function completion({ model, messages, logprobs }: ChatRequest): object {
  const word = answer(model, messages[messages.length - 1].content);
  const sampled = { token: word, logprob: -0.01, bytes: null };
  const others = Array.from({ length: 19 }, (_, at) => ({
    token: `${at}`,
    logprob: -9 - at,
    bytes: null,
  }));
  const choice = {
    index: 0,
    message: { role: "assistant", content: `${word}.` },
    finish_reason: "stop",
    logprobs: logprobs ? { content: [{ ...sampled, top_logprobs: [sampled, ...others] }] } : null,
  };
  const usage = { prompt_tokens: 250, completion_tokens: 2, total_tokens: 252 };
  return { id: "scripted", object: "chat.completion", created: 0, model, choices: [choice], usage };
}

createServer(async (request, response) => {
  if (request.method === "GET") return void response.end();
  const waited = sleep(delayMs);
  const body = JSON.stringify(completion((await json(request)) as ChatRequest));
  await waited;
  response.setHeader("content-type", "application/json").end(body);
}).listen(port, "127.0.0.1");
