import { readFile } from "node:fs/promises";
import { InputError } from "@evaltrap/outcomes";
import * as z from "zod/mini";
import { protocolJson } from "../definition.ts";
import { TABLES } from "./rows.ts";

// The bundle's two records of itself: the manifest and the log of corrections.

export const MANIFEST = "manifest.json";
export const DEFINITION = "protocol.json";
export const PAGE = "protocol.md";
export const CORRECTIONS = "corrections.json";
export const SUMMARY = "benchmark_summary.json";
export const REPORT = "mbe_report.md";

/** A protocol, as the rerun policy and the verifier see it. */
export interface Edition {
  /** The text of `protocol.json`. */
  definition: string;
  /** What a finished run adds to a folder that holds the definition and the log. */
  resultFiles: readonly string[];
}

export function onnxEdition(): Edition {
  const resultFiles = [PAGE, ...TABLES.map((table) => `${table}.csv`), REPORT, SUMMARY];
  return { definition: protocolJson(), resultFiles };
}

export function filesOf(edition: Edition): string[] {
  return [MANIFEST, DEFINITION, CORRECTIONS, ...edition.resultFiles];
}

/** Every file at the top of a finished bundle. */
export function bundleFiles(): string[] {
  return filesOf(onnxEdition());
}

export interface Manifest {
  schema_version: 1;
  protocol_sha256: string;
  created: string;
  /** evaltrap's packages are released together, under one version. */
  versions: { evaltrap: string; onnxruntime: string; node: string };
  backend: string;
  platform: string;
  /** Each file's SHA-256, by its path in the bundle. */
  files: Record<string, string>;
}

export const RERUN_REASONS = [
  "implementation-error",
  "interrupted-execution",
  "environment-failure",
] as const;

export interface Rerun {
  reason: (typeof RERUN_REASONS)[number];
  note: string;
}

export interface Correction extends Rerun {
  date: string;
  /** The folder in the bundle that keeps the attempt which this one replaced. */
  earlier_attempt: string;
}

// A path that stays inside the bundle.
const innerPath = z.string().check(z.regex(/^(attempts\/\d+\/)?\w[\w.]*$/));

/** A manifest of any edition. Only the runtimes among its versions differ. */
export type ManifestWith<Runtime extends string> = Omit<Manifest, "versions"> & {
  versions: Record<"evaltrap" | "node" | Runtime, string>;
};

export function readManifest<Runtime extends string>(
  path: string,
  runtimes: readonly Runtime[],
): Promise<ManifestWith<Runtime>> {
  const schema = z.object({
    schema_version: z.literal(1),
    protocol_sha256: z.string(),
    created: z.string(),
    versions: z.object(
      Object.fromEntries(["evaltrap", ...runtimes, "node"].map((name) => [name, z.string()])),
    ),
    backend: z.string(),
    platform: z.string(),
    files: z.record(innerPath, z.string()),
  });
  return readRecord(path, schema) as Promise<ManifestWith<Runtime>>;
}

export async function readCorrections(path: string): Promise<Correction[]> {
  const correction = z.object({
    date: z.string(),
    reason: z.enum(RERUN_REASONS),
    note: z.string(),
    earlier_attempt: z.string().check(z.regex(/^attempts\/\d+$/)),
  });
  const schema = z.object({ schema_version: z.literal(1), corrections: z.array(correction) });
  return (await readRecord(path, schema)).corrections;
}

export async function readJson(path: string): Promise<unknown> {
  const text = await readFile(path, "utf8");
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new InputError("bad-bundle", `${path} is not JSON. Restore it from a copy.`, { cause });
  }
}

async function readRecord<Record>(path: string, schema: z.ZodMiniType<Record>): Promise<Record> {
  const parsed = schema.safeParse(await readJson(path));
  if (parsed.success) return parsed.data;
  const key = parsed.error.issues[0].path.join(".");
  throw new InputError(
    "bad-bundle",
    key === "schema_version"
      ? `${path} is not in format version 1. If a later evaltrap wrote it, upgrade.`
      : `${path} has no valid ${key || "content"}. Restore it from a copy.`,
  );
}

export function toJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
