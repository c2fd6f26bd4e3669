import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaSync } from "execa";

export const repository: string = fileURLToPath(new URL("../../..", import.meta.url));

export interface Manifest {
  name: string;
  version?: string;
  private?: boolean;
  bin?: Record<string, string>;
  exports?: Record<string, { "@evaltrap/source": string; default?: string }>;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

export interface Package extends Manifest {
  /** From the repository's root, such as `packages/scorer`. */
  folder: string;
}

/** The files that git tracks or would track, by git's own patterns, in which `*` crosses folders. */
export function projectFiles(...patterns: string[]): string[] {
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", ...patterns];
  const { stdout } = execaSync("git", listing, { cwd: repository });
  return stdout.split("\0").filter((path) => path && existsSync(join(repository, path)));
}

export function readProjectFile(path: string): string {
  return readFileSync(join(repository, path), "utf8");
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

function workspacePackages(): Package[] {
  return projectFiles(":(glob)*/*/package.json")
    .map((path) => dirname(path))
    .map((folder) => ({ ...readManifest(join(repository, folder)), folder }));
}

export function publishedPackages(): Package[] {
  return workspacePackages().filter((each) => !each.private);
}
