import { InputError } from "@evaltrap/outcomes";
import { tryJson } from "../checked.ts";

/** A JSON value, and where it stands, for messages. */
export interface Entry {
  json: unknown;
  place: string;
}

/** Python writes NaN and Infinity bare, which JSON forbids. They read as null. */
export function tryPythonJson(text: string): unknown {
  const nulled = (): string =>
    text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity)/g, (match, bare) =>
      bare ? "null" : match,
    );
  return tryJson(text) ?? tryJson(nulled());
}

export function jsonLines(text: string, name: string, wayOut = "Is the file complete?"): Entry[] {
  return text.split(/\r\n?|\n/).flatMap((line, at) => {
    if (line.trim() === "") return [];
    const [json, place] = [tryPythonJson(line), `${name}, line ${at + 1}`];
    if (json === undefined) throw new InputError("bad-json", `${place}, is not JSON. ${wayOut}`);
    return [{ json, place }];
  });
}

export function hasKey(json: unknown, key: string): boolean {
  return typeof json === "object" && json !== null && key in json;
}
