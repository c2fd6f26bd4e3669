import { InputError } from "@evaltrap/outcomes";

export function refuse(message: string): never {
  throw new InputError("bad-spec", message);
}

export function refuseValue(place: string, wanted: string, found: unknown): never {
  return refuse(`${place} must be ${wanted}, but is ${show(found)}.`);
}

/** A value as a message quotes it, shortened if it is long. */
export function show(value: unknown, isNested = false): string {
  if (value === undefined) return "missing";
  if (typeof value === "string") return `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
  if (typeof value !== "object" || value === null) return String(value);
  if (!Array.isArray(value)) return "an object";
  if (isNested || value.length > 4) return "a list";
  return `[${value.map((item) => show(item, true)).join(", ")}]`;
}
