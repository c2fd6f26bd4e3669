/** Functions whose values are irrational at most points, with the size of their slopes. */
export const smoothFunctions: Record<
  "sqrt" | "exp" | "log" | "log10" | "sin" | "cos" | "tanh",
  { value(x: number): number; slope(x: number): number }
> = {
  sqrt: { value: Math.sqrt, slope: (x) => 0.5 / Math.sqrt(x) },
  exp: { value: Math.exp, slope: Math.exp },
  log: { value: Math.log, slope: (x) => 1 / Math.max(x, 0) },
  log10: { value: Math.log10, slope: (x) => 1 / Math.max(x, 0) },
  sin: { value: Math.sin, slope: () => 1 },
  cos: { value: Math.cos, slope: () => 1 },
  tanh: { value: Math.tanh, slope: () => 1 },
};

export type SmoothFunction = keyof typeof smoothFunctions;
export type BinaryOperator = "+" | "-" | "*" | "/" | "^" | "min" | "max";

/** The syntax tree of a formula. mathjs only parses; it never evaluates a user's formula. */
export type Expression =
  | { kind: "number"; value: number }
  | { kind: "name"; name: string }
  | { kind: "abs" | SmoothFunction; operand: Expression }
  | { kind: BinaryOperator; left: Expression; right: Expression };
