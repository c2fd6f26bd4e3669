import { InputError } from "@evaltrap/outcomes";

export const OLDEST_OPSET = 13;
export const NEWEST_OPSET = 26;

/** Training holds a dozen or more copies of the weights, so this already needs several GB. */
const MAX_MODEL_MEBIBYTES = 256;

export function checkModelSize(subject: string, bytes: number): void {
  const mebibytes = Math.ceil(bytes / 2 ** 20);
  if (mebibytes <= MAX_MODEL_MEBIBYTES) return;
  throw new InputError(
    "model-too-large",
    `${subject} takes ${mebibytes} MiB, and the limit is ${MAX_MODEL_MEBIBYTES} MiB. Use a smaller model.`,
  );
}
