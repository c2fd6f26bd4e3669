import { type BigIntStats, fstatSync, realpathSync, statSync } from "node:fs";
import { join, parse, resolve, sep } from "node:path";

/**
 * The absolute path that a write would reach, with links followed. It also holds where a folder
 * on the way does not exist yet: `none/../p.csv` reaches `p.csv` once `none` has been made.
 */
export function destinationOf(path: string): string {
  const { root } = parse(path);
  const names = path.slice(root.length).replaceAll(sep, "/").split("/");
  return names.reduce((folder, name) => followLink(join(folder, name)), resolve(root));
}

function followLink(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** Whether an input is this file, under any name. The input `-` is what standard input reads. */
export function isSameFile(file: BigIntStats, input: string): boolean {
  try {
    // Inode numbers can exceed 2^53, where two of them would round to one double.
    const other =
      input === "-" ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true });
    return other.ino === file.ino && other.dev === file.dev;
  } catch {
    return false;
  }
}

export function statIfPresent(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}
