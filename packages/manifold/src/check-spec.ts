import { didYouMean, InputError } from "@evaltrap/outcomes";
import * as z from "zod/mini";
import { SETTINGS } from "./overrides.ts";
import { defaultSpec, type Range, type Spec, type Variable } from "./spec.ts";
import { refuse, refuseValue, show } from "./spec-errors.ts";

const OTHER_COLUMNS = ["scenario_id", "content_score", "regime_hint", "label_stable", "prediction"];
const MAX_NAMES = 64;
const MAX_DECIMALS = 12;

// Each schema's error text completes the sentence "<place> must be ...".
const OBJECT = "an object, in { }";
const text = z.string("text").check(z.regex(/\S/, "text"));
const anyNumber = z.number("a number");
const range = z
  .tuple([anyNumber, anyNumber], "[low, high]")
  .check(z.refine(([low, high]) => low < high, "[low, high] with low below high"));
const decimals = z.pipe(
  z.int("a whole number"),
  bounded({ min: 0, max: MAX_DECIMALS, wanted: `a number from 0 to ${MAX_DECIMALS}` }),
);

const variableSchema = z.strictObject(
  {
    range,
    shifted_range: z.optional(range),
    decimals: z.optional(decimals),
    description: z.optional(text),
  },
  OBJECT,
);
/** A variable may be given as its range alone. */
const variableOrRange = z.pipe(
  z.transform((json: unknown): unknown => (Array.isArray(json) ? { range: json } : json)),
  variableSchema,
);

const specSchema = z.strictObject(
  {
    schema_version: z.optional(z.literal(1, "1")),
    name: z.optional(text),
    description: z.optional(text),
    k: z.optional(bounded(SETTINGS.k)),
    boundary_eps: z.optional(bounded(SETTINGS.boundary_eps)),
    high_confidence: z.optional(bounded(SETTINGS.high_confidence)),
    constants: z.optional(z.record(z.string(), anyNumber, OBJECT)),
    variables: z.optional(z.record(z.string(), variableOrRange, OBJECT)),
    surfaces: z.optional(z.record(z.string(), text, OBJECT)),
  },
  OBJECT,
);

type Fields = z.infer<typeof specSchema>;

function bounded({ min, max, wanted }: typeof SETTINGS.k): z.ZodMiniNumber<number> {
  return z.number(wanted).check(z.gte(min, wanted), z.lte(max, wanted));
}

/** The spec that parsed JSON describes. Whatever it leaves out comes from the default. */
export function checkSpec(json: unknown): Spec {
  const parsed = specSchema.safeParse(json, { reportInput: true });
  if (!parsed.success) return refuseIssues(parsed.error.issues);
  // Names are read from the input, because zod silently drops a key called __proto__.
  refuseBadNames(json as Fields);
  const fields = parsed.data;
  const variables = Object.entries(fields.variables ?? defaultSpec.variables);
  const spec: Spec = {
    schema_version: 1,
    name: fields.name ?? (fields.surfaces ? "Custom stability manifold" : defaultSpec.name),
    ...(fields.description && { description: fields.description }),
    boundary_eps: fields.boundary_eps ?? defaultSpec.boundary_eps,
    high_confidence: fields.high_confidence ?? defaultSpec.high_confidence,
    constants: constantsOf(fields),
    variables: Object.fromEntries(variables.map(([name, given]) => [name, variableOf(given)])),
    surfaces: fields.surfaces ?? { ...defaultSpec.surfaces },
  };
  for (const key of ["variables", "surfaces"] as const) {
    if (Object.keys(spec[key]).length === 0) refuse(`${key} is empty. Name at least one.`);
  }
  refuseClashes(spec);
  return spec;
}

/** `k` may stand beside the other settings. A spec with its own variables and surfaces inherits none. */
function constantsOf({ k, constants = {}, variables, surfaces }: Fields): Spec["constants"] {
  if (k === undefined)
    return variables && surfaces ? constants : { ...defaultSpec.constants, ...constants };
  if (Object.hasOwn(constants, "k")) refuse("k is set both by itself and in constants. Keep one.");
  return { k, ...constants };
}

function variableOf(given: Omit<Variable, "decimals"> & Partial<Variable>): Variable {
  const { range, shifted_range, decimals = decimalsFor(range), description } = given;
  return {
    range,
    ...(shifted_range && { shifted_range }),
    decimals,
    ...(description && { description }),
  };
}

/** The fewest places that cut the range into at least 500 steps. */
function decimalsFor([low, high]: Range): number {
  return Math.min(MAX_DECIMALS, Math.max(0, Math.ceil(Math.log10(500 / (high - low)) - 1e-9)));
}

/** Reports the issue that best explains the rest: the version, then a misspelt key, then the first. */
function refuseIssues(issues: readonly z.core.$ZodIssue[]): never {
  const issue =
    issues.find(({ path }) => path[0] === "schema_version") ??
    issues.find(({ code }) => code === "unrecognized_keys") ??
    issues[0];
  const { path, input } = issue;
  const place =
    typeof path.at(-1) === "number"
      ? `Each end of ${path.slice(0, -1).join(".")}`
      : path.join(".") || "The spec";
  if (place === "schema_version" && typeof input === "number" && input > 1) {
    throw new InputError(
      "newer-version",
      `The spec has schema_version ${input}, and this release reads only 1. Upgrade evaltrap.`,
    );
  }
  if (issue.code !== "unrecognized_keys") return refuseValue(place, issue.message, input);
  const [key] = issue.keys;
  const known = Object.keys((path.length === 0 ? specSchema : variableSchema).shape);
  const hint = didYouMean(key, known) || ` The keys are ${known.join(", ")}.`;
  throw new InputError("unknown-spec-key", `${place} has an unknown key ${show(key)}.${hint}`);
}

function refuseBadNames(fields: Fields): void {
  for (const place of ["constants", "variables", "surfaces"] as const) {
    const names = Object.keys(fields[place] ?? {});
    if (names.length > MAX_NAMES) {
      refuse(`${place} has ${names.length} entries, and the limit is ${MAX_NAMES}.`);
    }
    const bad = names.find((name) => !/^[A-Za-z]\w{0,63}$/.test(name) || name in Object.prototype);
    if (bad === undefined) continue;
    refuse(
      `${show(bad)} cannot be a name in ${place}. ` +
        "Use a letter, then up to 63 letters, digits or underscores, and no word of JavaScript's.",
    );
  }
}

function refuseClashes(spec: Spec): void {
  for (const name of ["boundary_eps", "high_confidence"]) {
    if (Object.hasOwn(spec.constants, name))
      refuse(`${name} is a setting. Move it out of constants.`);
  }
  // Headers are matched without regard to case, so "V" and "v" would be one column.
  const columns = new Set(OTHER_COLUMNS);
  for (const name of Object.keys(spec.variables)) {
    if (columns.has(name.toLowerCase())) {
      refuse(`variables.${name} has the name of another column, case aside. Rename it.`);
    }
    if (Object.hasOwn(spec.constants, name)) {
      refuse(`${name} is both a variable and a constant. Rename one.`);
    }
    columns.add(name.toLowerCase());
  }
}
