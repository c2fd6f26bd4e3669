import { closeSync, createReadStream, existsSync, openSync, readSync, statSync } from "node:fs";
import { InputError, systemReason } from "@evaltrap/outcomes";
import { refuseLargeFile } from "./limits.ts";
import { openSource, type TableOptions } from "./open.ts";
import { CHUNK_BYTES, changedWhileRead, type Source, sourceOf } from "./source.ts";
import type { Table } from "./table.ts";

let isStandardInputTaken = false;

/**
 * Opens a table in a file, or on standard input for `-`. `book.xlsx#Name` is one sheet of a workbook.
 * CSV and JSON Lines files are never held whole in memory.
 */
export async function openTable(path: string, options: TableOptions = {}): Promise<Table> {
  const name = options.name ?? (path === "-" ? "standard input" : path);
  const [, file = path, sheet = options.sheet] =
    (!existsSync(path) && /^(.*\.xls[xm])#(.+)$/is.exec(path)) || [];
  try {
    return await openSource(await sourceAt(file, name), { ...options, sheet });
  } catch (error) {
    throw explained(name, error);
  }
}

async function sourceAt(path: string, name: string): Promise<Source> {
  if (path === "-") {
    if (isStandardInputTaken) throw new InputError("usage", 'Only one table can be "-".');
    isStandardInputTaken = true;
    return drained(name, process.stdin);
  }
  const stats = statSync(path);
  if (stats.isDirectory()) throw new InputError("not-a-file", `${name} is a folder. Name a file.`);
  // A pipe can be read only once.
  if (!stats.isFile()) return drained(name, createReadStream(path));
  return {
    name,
    size: stats.size,
    *chunks() {
      try {
        const { size, mtimeMs } = statSync(path);
        if (size !== stats.size || mtimeMs !== stats.mtimeMs) throw changedWhileRead(name);
        yield* fileChunks(path);
      } catch (error) {
        throw explained(name, error);
      }
    },
  };
}

function* fileChunks(path: string): Generator<Uint8Array> {
  const file = openSync(path, "r");
  try {
    const buffer = new Uint8Array(CHUNK_BYTES);
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
      yield buffer.subarray(0, size);
    }
  } finally {
    closeSync(file);
  }
}

async function drained(name: string, stream: AsyncIterable<Uint8Array>): Promise<Source> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    refuseLargeFile(name, size);
  }
  return sourceOf(name, Buffer.concat(chunks));
}

function explained(name: string, cause: unknown): unknown {
  if (!(cause instanceof Error && "syscall" in cause)) return cause;
  if ("code" in cause && cause.code === "ENOENT") {
    return new InputError("missing-file", `${name} does not exist. Check the path.`, { cause });
  }
  const reason = systemReason(cause);
  return new InputError("cannot-read", `Cannot read ${name}: ${reason}.`, { cause });
}
