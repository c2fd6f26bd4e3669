import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join, normalize } from "node:path";
import { InputError } from "@evaltrap/outcomes";
import { type Lock, lockFolder } from "./lock.ts";
import { refuseForeign, refuseToReplace } from "./ownership.ts";
import { statIfPresent } from "./paths.ts";
import { type Content, cannotWrite, draftOf, writeWhole } from "./write-whole.ts";

/** What a command writes into its output folder, and how it knows that folder again. */
export interface FolderKind {
  /** Such as `train`. */
  command: string;
  /** What it may replace or remove, from the folder. The name of a subfolder ends in `/`. */
  entries: readonly string[];
  /**
   * Whether the command wrote an entry that exists. Most commands ask whether the folder holds
   * their record file, which they write first so that an interrupted folder is still theirs.
   */
  isOwn(folder: string, entry: string): boolean;
  /** The code of the error for an entry that is someone else's. By default, `folder-in-use`. */
  code?: string;
}

/** A folder that this process holds. Each change first checks that it still does. */
export interface OwnedFolder {
  /** The path of the folder, or of an entry in it. */
  path(entry?: string): string;
  /** Writes a file whole or not at all. */
  write(entry: string, content: Content): Promise<void>;
  /** Removes a file, if it exists. */
  remove(entry: string): void;
}

/**
 * Makes or takes an output folder, and holds its lock while `work` runs. It is refused if an entry
 * is one of `inputs` or someone else's file, or if another command is running there.
 */
export async function withFolder<Result>(
  folder: string,
  kind: FolderKind,
  { inputs = [], signal }: { inputs?: readonly string[]; signal?: AbortSignal },
  work: (folder: OwnedFolder) => Promise<Result>,
): Promise<Result> {
  const path = (entry = ""): string => join(folder, entry);
  const lock = await makeAndLock(normalize(folder), signal);
  try {
    const { command, entries, code = "folder-in-use" } = kind;
    for (const entry of entries) {
      if (!entry.endsWith("/")) refuseToReplace(path(entry), inputs);
      const isOwn = (): boolean => kind.isOwn(folder, entry);
      refuseForeign({ path: path(entry), command, isOwn, code, wayOut: "Choose another folder." });
    }
    removeDrafts(entries.map(path));
    return await work({
      path,
      async write(entry, content) {
        lock.check();
        await writeWhole(path(entry), content, inputs);
      },
      remove(entry) {
        lock.check();
        rmSync(path(entry), { force: true });
      },
    });
  } finally {
    lock.release();
  }
}

async function makeAndLock(folder: string, signal?: AbortSignal): Promise<Lock> {
  if (statIfPresent(folder)?.isDirectory() === false) {
    throw new InputError("output-is-file", `${folder} is a file. Name a folder.`);
  }
  try {
    mkdirSync(folder, { recursive: true });
    return await lockFolder(folder, signal);
  } catch (error) {
    throw cannotWrite(folder, error);
  }
}

/** Under the lock, any draft of these files is one that a killed process left. */
function removeDrafts(files: readonly string[]): void {
  for (const file of files) {
    const folder = dirname(file);
    if (!statIfPresent(folder)?.isDirectory()) continue;
    const drafts = readdirSync(folder).filter((name) => draftOf(name) === basename(file));
    for (const draft of drafts) rmSync(join(folder, draft), { force: true });
  }
}
