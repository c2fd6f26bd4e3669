import { setMaxListeners } from "node:events";
import { InputError } from "@evaltrap/outcomes";
import type { Prompt } from "../prompts/build.ts";
import { Client, type Server, type ServerReply } from "./client.ts";
import type { Failure } from "./failures.ts";
import { publicAddress } from "./http.ts";
import type { Sampling } from "./parameters.ts";

export interface AskOptions<Question> {
  concurrency: number;
  signal: AbortSignal;
  /** Called as each reply arrives. If it throws, asking stops. */
  onReply(question: Question, reply: ServerReply): void;
  /** `message` says what the server did. */
  onRetry(message: string, waitMs: number): void;
}

export interface Asked {
  requests: number;
  /** For each prompt that was given up on, what the server did. */
  failures: string[];
}

/** So many prompts given up on, with no reply between them, mean that the server is down. */
const MOST_FAILURES_IN_A_ROW = 8;

/** Asks every question. The first goes alone, so that a wrong setting costs one request. */
export async function askAll<Question extends Pick<Prompt, "messages">>(
  questions: readonly Question[],
  server: Server,
  sampling: Sampling,
  { concurrency, signal, onReply, onRetry }: AskOptions<Question>,
): Promise<Asked> {
  const stop = new AbortController();
  const halt = AbortSignal.any([signal, stop.signal]);
  setMaxListeners(0, signal, halt);
  const client = new Client(server, sampling, { abort: signal, halt });
  const describe = ({ message }: Failure): string => `${publicAddress(server.url)} ${message}`;
  const failures: string[] = [];
  let failuresInARow = 0;
  let next = 0;

  async function askNext(): Promise<void> {
    const question = questions[next++];
    const outcome = await client.ask(question.messages, (failure, waitMs) =>
      onRetry(describe(failure), waitMs),
    );
    if ("reply" in outcome) {
      failuresInARow = 0;
      return onReply(question, outcome.reply);
    }
    const { failure } = outcome;
    failures.push(describe(failure));
    if (
      failure.action === "stop" ||
      !client.hasReplied ||
      ++failuresInARow >= MOST_FAILURES_IN_A_ROW
    ) {
      throw new InputError(failure.code, describe(failure));
    }
  }

  async function work(until: number): Promise<void> {
    while (next < until && !halt.aborted) await askNext().catch((error) => stop.abort(error));
  }

  await work(Math.min(1, questions.length));
  await Promise.all(Array.from({ length: concurrency }, () => work(questions.length)));
  halt.throwIfAborted();
  return { requests: client.requests, failures };
}
