import { createReadStream, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { InputError } from "@evaltrap/outcomes";
import * as z from "zod/mini";
import { checked } from "../checked.ts";
import { readTranscript } from "../folder/stored.ts";
import { readBatch } from "./batches.ts";
import { readInspectJson, readInspectZip } from "./inspect.ts";
import { type Entry, hasKey, jsonLines, tryPythonJson } from "./json.ts";
import { readLmEval } from "./lm-eval.ts";
import { promptfooResults, readPromptfoo } from "./promptfoo.ts";
import type { Transcript } from "./transcript.ts";

/** Just under the longest string that Node can hold. */
const MAX_MB = 500;

const plainLine = z.object({ id: z.string(), reply: z.nullable(z.string()) });

/** The replies of each model in a folder of `ask`, a batch's output, a harness's log, or `-`. */
export async function openTranscripts(path: string): Promise<Transcript[]> {
  const name = path === "-" ? "standard input" : path;
  const stats = path === "-" ? undefined : statSync(path);
  if (stats?.isDirectory()) return [readTranscript(path)];
  refuseLarge(name, stats?.size ?? 0);
  const bytes = unzipped(await buffer(path === "-" ? process.stdin : createReadStream(path)), name);
  const transcripts = await readLog(bytes, name);
  if (transcripts.some(({ exchanges }) => exchanges.length > 0)) return transcripts;
  throw new InputError(
    "no-replies",
    `${name} holds no replies. Did the run finish, and log its samples?`,
  );
}

async function readLog(bytes: Buffer, name: string): Promise<Transcript[]> {
  if (bytes.toString("latin1", 0, 2) === "PK") return [await readInspectZip(bytes, name)];
  refuseLarge(name, bytes.length);
  // PowerShell's > writes UTF-16.
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  const isLines = /^\s*\{[^\r\n]*\}[ \t]*[\r\n]+\s*\S/.test(text);
  const entries = isLines ? jsonLines(text, name) : [wholeJson(text, name)];
  const has = (key: string): boolean => hasKey(entries[0].json, key);
  if (!has("reply") && ["messages", "requests", "method"].some(has)) {
    throw new InputError("not-replies", `${name} holds prompts. Give the replies to them.`);
  }
  if (has("custom_id")) return readBatch(entries);
  if (has("resps")) return [{ exchanges: readLmEval(entries) }];
  if (has("eval")) return [readInspectJson(entries[0])];
  if (has("lm_eval_version") || has("n-shot")) {
    throw new InputError(
      "not-replies",
      `${name} is the harness's summary. Give its samples_*.jsonl, which it writes when told to log samples.`,
    );
  }
  if (has("results")) return readPromptfoo(promptfooResults(entries[0]));
  if (has("vars")) return readPromptfoo(entries);
  const lines = entries.map(({ json, place }) => checked(plainLine, json, place));
  return [{ exchanges: lines.map(({ id, reply }) => ({ id, reply: { text: reply ?? "" } })) }];
}

function wholeJson(text: string, name: string): Entry {
  const json = tryPythonJson(text);
  if (json === undefined)
    throw new InputError("bad-json", `${name} is not JSON. Is the file complete?`);
  return { json, place: name };
}

function unzipped(bytes: Buffer, name: string): Buffer {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_MB * 2 ** 20 });
  } catch (cause) {
    throw new InputError(
      "bad-log",
      `Cannot unpack ${name}: it is cut short, or holds more than ${MAX_MB} MB.`,
      { cause },
    );
  }
}

function refuseLarge(name: string, size: number): void {
  if (size <= MAX_MB * 2 ** 20) return;
  throw new InputError(
    "too-large",
    `${name} is larger than ${MAX_MB} MB, the limit for a log. Ask fewer scenarios.`,
  );
}
