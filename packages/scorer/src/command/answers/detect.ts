import { once } from "node:events";
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";

// Every run of `score` loads this file, so it imports nothing of the readers that it chooses.

const HEAD_BYTES = 2 ** 16;
const PROMPT_ID = /-[\da-f]{12}-v\d+-[\da-f]{12}-[fe]\d+"/;
const LOG_KEY = /"(?:custom_id|evalId|resps|lm_eval_version)"\s*:|"eval"\s*:\s*\{/;

/** Whether a path holds a language model's replies, and not a table of predictions. */
export async function holdsAnswers(path: string): Promise<boolean> {
  if (path === "-") return isLog(await peekStandardInput());
  if (existsSync(join(path, "ask.json"))) return true;
  // A named pipe can be read only once, and is left for the reader of tables.
  return existsSync(path) && statSync(path).isFile() && isLog(headOf(path));
}

async function isLog(head: Buffer): Promise<boolean> {
  if (head[0] === 0x1f && head[1] === 0x8b) return isLog(await gunzipHead(head));
  // Without its zero bytes, UTF-16 reads as the ASCII that is looked for.
  const text = head.toString("latin1").replaceAll("\0", "");
  if (text.startsWith("PK"))
    return /_journal\/|header\.json|samples\/.*_epoch_/.test(text.slice(0, 200));
  const isJson = /^[\s\x80-\xff]*\{/.test(text);
  return isJson && (PROMPT_ID.test(text) || LOG_KEY.test(text)) && !/"prediction"\s*:/i.test(text);
}

async function gunzipHead(head: Buffer): Promise<Buffer> {
  const { gunzipSync, constants } = await import("node:zlib");
  try {
    return gunzipSync(head.subarray(0, 4096), { finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    return Buffer.alloc(0);
  }
}

/** Empty if the file cannot be read, which the reader of tables then explains. */
function headOf(path: string): Buffer {
  const head = Buffer.allocUnsafe(HEAD_BYTES);
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    return head.subarray(0, readSync(file, head));
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

async function peekStandardInput(): Promise<Buffer> {
  await once(process.stdin, "readable");
  const head: Buffer | null = process.stdin.read();
  if (head) process.stdin.unshift(head);
  return head ?? Buffer.alloc(0);
}
