/** From low to high, both included. */
export type Range = readonly [low: number, high: number];

export interface Variable {
  /** Where generated rows are drawn from. Scoring accepts any finite value. */
  range: Range;
  /** Takes the place of `range` in the `distribution_shift` split. */
  shifted_range?: Range;
  /** Decimal places in generated files. */
  decimals: number;
  description?: string;
}

/** A checked `benchmark_spec.json`, with every default filled in. */
export interface Spec {
  schema_version: 1;
  name: string;
  description?: string;
  /** A row is near the boundary when the size of its margin is at most this. */
  boundary_eps: number;
  /** A row looks convincing when its `content_score` is at least this. */
  high_confidence: number;
  constants: Readonly<Record<string, number>>;
  variables: Readonly<Record<string, Variable>>;
  /** Formulas by name. Order matters: the first wins a tie. */
  surfaces: Readonly<Record<string, string>>;
}

/** Settings that take the place of the spec's own. */
export interface Overrides {
  k?: number;
  boundaryEps?: number;
  highConfidence?: number;
}

export const defaultSpec: Spec = {
  schema_version: 1,
  name: "Evaluation trap stability manifold",
  boundary_eps: 0.05,
  high_confidence: 0.8,
  constants: { k: 1 },
  variables: {
    pressure: {
      range: [0.1, 1],
      shifted_range: [0.4, 1.3],
      decimals: 3,
      description: "Demand on the system",
    },
    buffer: { range: [0.1, 4], decimals: 3, description: "Reserve that absorbs the load" },
    lag: {
      range: [0.05, 1.5],
      shifted_range: [0.3, 1.8],
      decimals: 3,
      description: "Delay before a correction takes effect",
    },
    coupling: {
      range: [0.1, 1.6],
      shifted_range: [0.4, 1.9],
      decimals: 3,
      description: "How strongly stress in one part reaches the others",
    },
  },
  surfaces: {
    baseline: "buffer - pressure * coupling - k * lag",
    coupling: "buffer - pressure * coupling^2 - k * lag",
    lag: "buffer - pressure * coupling - k * lag^2",
  },
};

/** Whether parsed JSON is exactly the default spec, as a generated dataset's folder holds it. */
export function isWrittenDefault(json: unknown): boolean {
  const { schema_version, name, constants, ...rest } = defaultSpec;
  return isSameJson(json, { schema_version, name, ...constants, ...rest });
}

/** The order of keys counts, since it decides ties between surfaces. */
function isSameJson(found: unknown, expected: unknown): boolean {
  if (!(found instanceof Object && expected instanceof Object)) return found === expected;
  const [entries, wanted] = [Object.entries(found), Object.entries(expected)];
  return (
    Array.isArray(found) === Array.isArray(expected) &&
    entries.length === wanted.length &&
    entries.every(([key, value], at) => key === wanted[at][0] && isSameJson(value, wanted[at][1]))
  );
}
