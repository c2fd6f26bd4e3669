import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, systemReason } from "@evaltrap/outcomes";
import { refuseToReplace } from "./ownership.ts";
import { destinationOf } from "./paths.ts";

export type Content = string | Uint8Array | Iterable<string | Uint8Array>;

/**
 * Writes a file so that it appears whole or not at all, making its folder if need be.
 * Refuses to replace any of `inputs`, under whatever name or link.
 */
export async function writeWhole(
  path: string,
  content: Content,
  inputs: readonly string[] = [],
): Promise<void> {
  const existing = refuseToReplace(path, inputs);
  // A pipe or device, such as /dev/stdout, cannot be swapped for a file.
  if (existing && !existing.isFile()) return writeFile(path, content);
  const target = destinationOf(path);
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}.partial`);
  try {
    await mkdir(dirname(target), { recursive: true });
    const file = await open(draft, "w", existing?.mode);
    try {
      await writeFile(file, content);
      await file.datasync();
    } finally {
      await file.close();
    }
    await renameWithRetries(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw cannotWrite(path, error);
  }
}

/** On Windows, a virus scanner or an indexer holds a new file open for a moment. */
async function renameWithRetries(from: string, to: string, waitMs = 10): Promise<void> {
  await rename(from, to).catch(async (error: NodeJS.ErrnoException) => {
    if (!["EPERM", "EACCES", "EBUSY"].includes(error.code ?? "") || waitMs > 1000) throw error;
    await sleep(waitMs);
    await renameWithRetries(from, to, 2 * waitMs);
  });
}

/** The name of the file that a draft was to become, or undefined if this is no draft. */
export function draftOf(name: string): string | undefined {
  return /^\.(.+)\.\d+\.partial$/.exec(name)?.[1];
}

/** Words a refusal by the system for the user. Any other error is returned as it is. */
export function cannotWrite(path: string, cause: unknown): unknown {
  if (!(cause instanceof Error && "syscall" in cause)) return cause;
  const message = `Cannot write ${path}: ${systemReason(cause)}. Choose another place.`;
  return new InputError("cannot-write", message, { cause });
}
