import { existsSync, readFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { OwnedFolder } from "@evaltrap/files";
import { InputError } from "@evaltrap/outcomes";
import * as z from "zod/mini";

const VERSION = 1;

/** What a run folder may hold. */
export const FILES = {
  run: "run.json",
  model: "model.onnx",
  encoding: "encoding.json",
  history: "history.csv",
  instruments: "instruments.csv",
  report: "report.html",
  checkpoint: "checkpoint.bin",
  plainCheckpoint: "twin-checkpoint.bin",
} as const;

const isJson = (path: string): boolean => path.endsWith(".json");

/** Writes a value with its version: as JSON, or for a checkpoint in V8's format, which keeps typed arrays. */
export function store(folder: OwnedFolder, name: string, value: object): Promise<void> {
  const versioned = { schema_version: VERSION, ...value };
  const content = isJson(name) ? `${JSON.stringify(versioned, null, 2)}\n` : serialize(versioned);
  return folder.write(name, content);
}

/** What `store` wrote, or undefined if there is no such file. `shape` checks what is relied on. */
export function recall<Value>(
  path: string,
  shape: z.ZodMiniType,
  wayOut: string,
): Value | undefined {
  if (!existsSync(path)) return undefined;
  const stored = z.safeParse(z.looseObject({ schema_version: z.number() }), decode(path));
  const { schema_version: version = 0, ...value } = stored.data ?? {};
  if (version === VERSION && shape.safeParse(value).success) return value as Value;
  if (version > VERSION) {
    const message = `${path} has version ${version}, and this release reads version ${VERSION}. Update evaltrap.`;
    throw new InputError("newer-format", message);
  }
  throw new InputError("damaged-run", `${path} is damaged, or not from evaltrap train. ${wayOut}`);
}

function decode(path: string): unknown {
  const bytes = readFileSync(path);
  try {
    return isJson(path) ? JSON.parse(new TextDecoder().decode(bytes)) : deserialize(bytes);
  } catch {
    // However it is broken, the remedy is the same.
    return undefined;
  }
}
