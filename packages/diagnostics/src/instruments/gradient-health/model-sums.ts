import { checkWithin, emptyError, matchingTensors, namedTensors } from "../../checks.ts";
import type { ModelValues, Observation } from "../../observation.ts";
import type { Summaries } from "../../summaries.ts";
import { countNonFinite, squaredNorm } from "../../vectors.ts";
import { estimatedUpdate, realUpdate, type UpdateSums } from "./update-sums.ts";

/** One tensor's size, ‖g‖² and number of non-finite gradient values. */
export type GradientSums = Record<"size" | "gradient" | "badGradients", number>;

export interface ModelSums {
  names: string[];
  sums: GradientSums[];
  updates: UpdateSums[];
}

export function sumTensors(observation: Observation & { gradients: ModelValues }): ModelSums {
  const { parameters, updatedParameters, learningRate } = observation;
  if (learningRate !== undefined) checkWithin("learningRate", learningRate, 0);
  const gradients = namedTensors("gradients", observation.gradients);
  const before = parameters && matchingTensors("parameters", parameters, gradients);
  const after =
    updatedParameters && matchingTensors("updatedParameters", updatedParameters, gradients);

  const sums = [...gradients.values()].map((values) => {
    const gradient = squaredNorm(values);
    const badGradients = Number.isFinite(gradient) ? 0 : countNonFinite(values);
    return { size: values.length, gradient, badGradients };
  });
  const updates = sums.map(({ gradient }, at) => {
    if (before && after) return realUpdate(before[at], after[at]);
    if (before) return estimatedUpdate(before[at], (learningRate ?? NaN) ** 2 * gradient);
    return { parameter: NaN, update: NaN, badParameters: after ? countNonFinite(after[at]) : NaN };
  });
  return { names: [...gradients.keys()], sums, updates };
}

export function fromSummaries(tensors: Summaries["gradients"]): ModelSums {
  if (tensors.length === 0) throw emptyError("gradients");
  return {
    names: tensors.map(({ name }) => name),
    sums: tensors.map((each) => ({
      size: each.size,
      gradient: each.gradientNorm ** 2,
      badGradients: each.nonFiniteGradients,
    })),
    updates: tensors.map((each) => ({
      parameter: each.parameterNorm ** 2,
      update: each.updateNorm ** 2,
      badParameters: each.nonFiniteParameters,
    })),
  };
}
