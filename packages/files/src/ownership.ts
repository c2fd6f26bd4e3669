import { closeSync, openSync, readSync, type Stats, statSync } from "node:fs";
import { InputError } from "@evaltrap/outcomes";
import { destinationOf, isSameFile, statIfPresent } from "./paths.ts";

// The one rule for outputs. An input is never replaced. Any other file is replaced only if the
// user named it, or if the command recognises it as one that it wrote.

/** A file to write: a path that the user named, or one that the command chose. */
export type Output = string | ChosenOutput;

interface ChosenOutput {
  path: string;
  /** The command that writes it, for messages. */
  command: string;
  /** Asked only if the file exists and is not empty. */
  isOwn(): boolean;
  /** What the user can do if it is someone else's. */
  wayOut: string;
  /** The code of that error. By default, `output-exists`. */
  code?: string;
}

/** Throws unless every output may be written. Call it before long work, to fail early. */
export function checkOutputs(outputs: readonly Output[], inputs: readonly string[]): void {
  const destinations = new Set<string>();
  for (const output of outputs) {
    const path = typeof output === "string" ? output : output.path;
    const existing = refuseToReplace(path, inputs);
    const destination = destinationOf(path);
    // A device such as /dev/null can take any number of outputs.
    if (destinations.has(destination) && !existing?.isCharacterDevice()) {
      throw new InputError("usage", `Two outputs would go to ${path}. Give each its own file.`);
    }
    destinations.add(destination);
    if (typeof output !== "string") refuseForeign(output);
  }
}

/** Throws if `path` is a folder, a read-only file or one of `inputs`. Returns what is there. */
export function refuseToReplace(path: string, inputs: readonly string[]): Stats | undefined {
  const destination = destinationOf(path);
  const existing = statIfPresent(destination);
  if (!existing) return undefined;
  if (existing.isDirectory()) {
    throw new InputError("output-is-folder", `${path} is a folder. Name a file to write.`);
  }
  // An input may name a sheet, as `book.xlsx#Name`.
  const files = inputs.flatMap((input) => [input, input.replace(/(?<=\.xls[xm])#.+$/is, "")]);
  if (existing.isFile() && files.some((file) => isSameFile(existing, file))) {
    throw new InputError("output-is-input", `${path} is also an input. Write to another file.`);
  }
  // A rename replaces a file whatever its permissions, so they have to be checked here.
  if ((existing.mode & 0o222n) === 0n) {
    const message = `${path} is read-only. Make it writable, or write to another file.`;
    throw new InputError("cannot-write", message);
  }
  return statSync(destination);
}

/** An empty file holds nothing to lose, and is what a full disk can leave behind. */
export function refuseForeign({ path, command, isOwn, wayOut, code }: ChosenOutput): void {
  const existing = statIfPresent(destinationOf(path));
  if (!existing || (existing.isFile() && existing.size === 0n) || isOwn()) return;
  const message = `${path} is in the way, and evaltrap ${command} did not write it. ${wayOut}`;
  throw new InputError(code ?? "output-exists", message);
}

/** The first 4 KiB of a file as text, by which to recognise it. Empty if it cannot be read. */
export function fileStart(path: string): string {
  const destination = destinationOf(path);
  if (!statIfPresent(destination)?.isFile()) return "";
  const start = Buffer.alloc(4096);
  let file: number | undefined;
  try {
    file = openSync(destination, "r");
    return start.toString("utf8", 0, readSync(file, start));
  } catch {
    return "";
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
