import { add, cast, divide, multiply, negate, power, scalar, square } from "../graph/arithmetic.ts";
import { apply, isFloat, type Value } from "../graph/value.ts";
import { aligned, fromEnd, type Operators, type Rewrite } from "./operator.ts";

const asItIs: Rewrite = (call) =>
  apply(call.op, aligned(call), call.attributes, call.shapes[0], call.type);

function eachAsItIs(...ops: string[]): Operators {
  return Object.fromEntries(ops.map((op) => [op, asItIs]));
}

/** The rewrite of y = f(x), given its attributes. */
function unary(f: (x: Value, attributes: Record<string, number>) => Value): Rewrite {
  return ({ inputs: [x], attributes }) => f(x, attributes as Record<string, number>);
}

function clip(x: Value, low?: Value, high?: Value): Value {
  if (!isFloat(x)) {
    // Integers have no infinity to stand for a missing bound.
    const raised = low ? apply("Max", [x, low]) : x;
    return high ? apply("Min", [raised, high]) : raised;
  }
  return apply("Clip", [x, low ?? scalar(x, -Infinity), high ?? scalar(x, Infinity)]);
}

function hardSigmoid(x: Value, alpha: number, beta: number): Value {
  return clip(add(multiply(x, alpha), beta), scalar(x, 0), scalar(x, 1));
}

const elu = (x: Value, alpha: number): Value => apply("Elu", [x], { alpha });

const alongAxis: Rewrite = (call) =>
  apply(call.op, call.inputs, { axis: fromEnd(call, (call.attributes.axis as number) ?? -1) });

export const arithmetic: Operators = {
  ...eachAsItIs("Add", "Sub", "Mul", "Div", "Max", "Min", "Where", "Neg", "Abs", "Reciprocal"),
  ...eachAsItIs("Sqrt", "Exp", "Log", "Sin", "Cos"),
  Sum: (call) => aligned(call).reduce(add),
  Pow: (call) => {
    const [base, exponent] = aligned(call);
    const isSquare = exponent.shape.length === 0 && Number(exponent.data?.[0]) === 2;
    return isSquare ? square(base) : power(base, cast(exponent, base.type));
  },
  Cast: ({ inputs: [x], type }) => cast(x, type),
  CastLike: ({ inputs: [x], type }) => cast(x, type),
};

export const steps: Operators = {
  ...eachAsItIs("Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual", "IsNaN", "IsInf"),
  ...eachAsItIs("And", "Or", "Not", "Sign", "Floor", "Ceil", "Round"),
};

export const activations: Operators = {
  ...eachAsItIs("Relu", "Sigmoid", "Tanh", "Softplus", "Erf"),
  LeakyRelu: unary((x, { alpha = 0.01 }) => apply("LeakyRelu", [x], { alpha })),
  PRelu: (call) => {
    const [x, slope] = aligned(call);
    return add(apply("Relu", [x]), multiply(negate(apply("Relu", [negate(x)])), slope));
  },
  Elu: unary((x, { alpha = 1 }) => elu(x, alpha)),
  Celu: unary((x, { alpha = 1 }) => multiply(elu(divide(x, alpha), 1), alpha)),
  Selu: unary((x, { alpha = 1.6732632, gamma = 1.050701 }) => multiply(elu(x, alpha), gamma)),
  Gelu: ({ inputs: [x], attributes }) => {
    // x · Φ(x), or the approximation of Hendrycks and Gimpel (2016).
    const cubic = add(x, multiply(multiply(square(x), x), 0.044715));
    const gate =
      attributes.approximate === "tanh"
        ? apply("Tanh", [multiply(cubic, Math.sqrt(2 / Math.PI))])
        : apply("Erf", [multiply(x, Math.SQRT1_2)]);
    return multiply(multiply(x, 0.5), add(gate, 1));
  },
  Swish: unary((x, { alpha = 1 }) => multiply(x, apply("Sigmoid", [multiply(x, alpha)]))),
  Mish: unary((x) => multiply(x, apply("Tanh", [apply("Softplus", [x])]))),
  Softsign: unary((x) => divide(x, add(apply("Abs", [x]), 1))),
  HardSigmoid: unary((x, { alpha = 0.2, beta = 0.5 }) => hardSigmoid(x, alpha, beta)),
  HardSwish: unary((x) => multiply(x, hardSigmoid(x, 1 / 6, 0.5))),
  Clip: ({ inputs: [x, low, high] }) => clip(x, low, high),
};

export const softmaxes: Operators = { Softmax: alongAxis, LogSoftmax: alongAxis };
