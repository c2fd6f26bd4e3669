import { InputError } from "@evaltrap/outcomes";
import * as z from "zod/mini";

const STATE_VERSION = 1;

/** Plain JSON, from `save()`. Pass it to `restore()` as it is. */
export interface SavedState {
  schema_version: number;
  /** The instrument's name, or `monitor`. */
  name: string;
  state: Record<string, unknown>;
}

/** Each field is a Float64Array of fixed length, or JSON without NaN and infinity. */
export function saveState(name: string, state: object): SavedState {
  const fields = Object.entries(state).map(([key, value]) => [
    key,
    value instanceof Float64Array ? toBase64(value) : structuredClone(value),
  ]);
  return { schema_version: STATE_VERSION, name, state: Object.fromEntries(fields) };
}

/** A schema for each JSON field of a state. They only check: the values are restored as they are. */
export type SavedFields = Record<string, z.ZodMiniType>;

/** A saved number. It is null where it could not be computed, or JSON could not hold it. */
export const savedNumber: z.ZodMiniType = z.custom(
  (value) => value === null || typeof value === "number",
);

/** A fresh copy of the saved state. It must match `fields`, and the array lengths of `like`. */
export function loadState<State extends object>(
  name: string,
  like: State,
  fields: SavedFields,
  saved: SavedState,
): State {
  if (saved?.schema_version > STATE_VERSION) {
    throw new InputError(
      "newer-state",
      `The saved state has version ${saved.schema_version}, and this release reads version ${STATE_VERSION}. Update @evaltrap/diagnostics.`,
    );
  }
  if (saved?.schema_version !== STATE_VERSION || saved.name !== name) {
    throw stateError(name, "it is not what its save() returned");
  }
  const { error } = z.safeParse(z.object(fields), saved.state);
  if (error) {
    throw stateError(
      name,
      `"${["state", ...error.issues[0].path].join(".")}" is missing or damaged`,
    );
  }
  const entries = Object.entries(like).map(([key, current]) => {
    const value = saved.state[key];
    if (!(current instanceof Float64Array)) return [key, structuredClone(value)];
    const bytes = fromBase64(value);
    if (bytes?.length !== current.byteLength) {
      throw stateError(name, `"${key}" does not hold ${current.length} examples`);
    }
    return [key, new Float64Array(bytes.buffer)];
  });
  return Object.fromEntries(entries);
}

export function stateError(name: string, reason: string): InputError {
  return new InputError(
    "bad-state",
    `Cannot restore ${name} from this state: ${reason}. Create it with the settings it had when saved.`,
  );
}

function toBase64(values: Float64Array): string {
  const bytes = new Uint8Array(values.buffer);
  const pieces: string[] = [];
  // A multiple of three bytes encodes without padding, so the pieces join.
  const pieceLength = 3 * 4096;
  for (let start = 0; start < bytes.length; start += pieceLength) {
    const piece = bytes.subarray(start, start + pieceLength);
    pieces.push(btoa(Reflect.apply(String.fromCharCode, null, piece)));
  }
  return pieces.join("");
}

function fromBase64(text: unknown): Uint8Array | null {
  try {
    const characters = atob(String(text));
    const bytes = new Uint8Array(characters.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
    return bytes;
  } catch {
    return null;
  }
}
