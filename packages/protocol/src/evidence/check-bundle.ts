import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError, listSome } from "@evaltrap/outcomes";
import { configurations } from "../configurations.ts";
import { sha256 } from "../definition.ts";
import {
  DEFINITION,
  type Edition,
  filesOf,
  MANIFEST,
  type ManifestWith,
  readManifest,
} from "./records.ts";
import type { PairedRun } from "./rows.ts";

// What verifying a bundle means, whichever protocol it is of.

// Another build or platform may round the last bits of a statistic differently.
const TOLERANCE = 1e-9;

export type Checked<Evidence> =
  { verified: true; evidence: Evidence } | { verified: false; problems: string[] };

/** `read` gives the evidence, and for each possible problem with it the places where it holds. */
export async function checkBundle<Runtime extends string, Evidence>(
  folder: string,
  edition: Edition,
  runtimes: readonly Runtime[],
  read: (
    manifest: ManifestWith<Runtime>,
  ) => Promise<{ evidence: Evidence; mismatches: Record<string, string[]> }>,
): Promise<Checked<Evidence>> {
  const path = join(folder, MANIFEST);
  if (!existsSync(path)) {
    const cause = existsSync(join(folder, DEFINITION))
      ? "The run did not finish; run it again with a reason and a note."
      : "Name the folder of an evidence bundle.";
    throw new InputError("missing-file", `${path} does not exist. ${cause}`);
  }
  const manifest = await readManifest(path, runtimes);
  const required = filesOf(edition).filter((name) => name !== MANIFEST);
  const problems = await checkHashes(folder, manifest.files, required);
  const own = sha256(edition.definition);
  if ([manifest.protocol_sha256, manifest.files[DEFINITION]].some((hash) => hash !== own)) {
    problems.push(`The bundle is of another protocol than ${own}.`);
  }
  if (required.some((name) => !existsSync(join(folder, name))))
    return { verified: false, problems };
  try {
    const { evidence, mismatches } = await read(manifest);
    for (const [problem, places] of Object.entries(mismatches)) {
      if (places.length > 0) problems.push(`${problem}: ${listSome(places)}`);
    }
    if (problems.length === 0) return { verified: true, evidence };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(error.message);
  }
  return { verified: false, problems };
}

async function checkHashes(
  folder: string,
  hashes: Record<string, string>,
  required: readonly string[],
): Promise<string[]> {
  const problems: string[] = [];
  for (const name of new Set([...required, ...Object.keys(hashes)])) {
    const path = join(folder, name);
    if (!existsSync(path)) problems.push(`${name} is missing.`);
    else if (sha256(await readFile(path)) !== hashes[name]) {
      problems.push(`${name} does not have the hash that the manifest records.`);
    }
  }
  return problems;
}

/** The runs whose settings are not those of their configuration. */
export function strayRuns(runs: readonly PairedRun[]): string[] {
  const known = new Map(configurations().map((each) => [each.run_id, each]));
  return runs
    .filter((run) => !known.has(run.run_id) || differences(known.get(run.run_id), run).length > 0)
    .map(({ run_id }) => run_id);
}

/** The paths at which `found` lacks what `expected` has. */
export function differences(expected: unknown, found: unknown, path = ""): string[] {
  if (typeof expected === "number" && typeof found === "number") {
    return Math.abs(expected - found) <= TOLERANCE ? [] : [path];
  }
  if (!isObject(expected) || !isObject(found)) return expected === found ? [] : [path];
  if (Array.isArray(expected) && expected.length !== found.length) return [path];
  return Object.keys(expected).flatMap((key) =>
    differences(expected[key], found[key], path ? `${path}.${key}` : key),
  );
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
