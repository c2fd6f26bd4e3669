import { add } from "../graph/arithmetic.ts";
import { sumTo } from "../graph/shaping.ts";
import { filled, inOrder, isFloat, type Value } from "../graph/value.ts";
import { elementwisePullbacks } from "./elementwise.ts";
import type { Pullback } from "./pullback.ts";
import { spatialPullbacks } from "./spatial.ts";
import { tensorPullbacks } from "./tensor.ts";

export const pullbacks: Readonly<Record<string, Pullback>> = {
  ...elementwisePullbacks,
  ...tensorPullbacks,
  ...spatialPullbacks,
};

/** Reverse-mode differentiation: the gradient of ⟨upstream, output⟩ for each of `variables`. */
export function backward(
  output: Value,
  upstream: Value,
  variables: readonly Value[],
  rules: typeof pullbacks = pullbacks,
): Value[] {
  const affected = new Set(variables);
  const tape: Value[] = [];
  for (const value of inOrder([output])) {
    if (affected.has(value) || !isFloat(value) || value.isDetached) continue;
    if (!value.inputs.some((source) => affected.has(source))) continue;
    affected.add(value);
    tape.push(value);
  }

  const gradients = new Map([[output, upstream]]);
  for (const value of tape.reverse()) {
    const upstream = gradients.get(value);
    if (!upstream) continue;
    const { op, inputs, attributes } = value;
    const shares = rules[op]({ upstream, inputs, output: value, attributes });
    for (const [index, source] of inputs.entries()) {
      const share = shares[index];
      if (!share || !affected.has(source)) continue;
      const [earlier, fitted] = [gradients.get(source), sumTo(share, source.shape)];
      gradients.set(source, earlier ? add(earlier, fitted) : fitted);
    }
  }
  return variables.map((each) => gradients.get(each) ?? filled(each.type, each.shape, 0));
}
