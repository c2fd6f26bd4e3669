import { InputError, listSome } from "@evaltrap/outcomes";
import { type GraphProto, TensorProto_DataType } from "onnx-buf";
import { ELEMENT_CODES } from "../graph/protos.ts";
import type { ElementType } from "../graph/value.ts";
import type { Wiring } from "./wiring.ts";

export function notAClassifier(source: string, reason: string): InputError {
  return new InputError(
    "not-a-classifier",
    `${source} cannot be trained as a classifier: ${reason}`,
  );
}

const INPUT_TYPES = ["float32", "int64", "int32"] as const;

export interface Signature {
  input: string;
  inputType: ElementType;
  inputShape: number[];
  fixedRows?: number;
  logits: string;
}

export function signatureOf(graph: GraphProto, wiring: Wiring, source: string): Signature {
  for (const [kind, list] of Object.entries({ input: graph.input, output: graph.output })) {
    if (list.length === 1) continue;
    const names = list.length > 0 ? ` (${listSome(list.map(({ name }) => name))})` : "";
    throw notAClassifier(source, `it has ${list.length} ${kind}s${names}. Export it with one.`);
  }
  const [{ name, type }] = graph.input;
  const tensor = type?.value.case === "tensorType" ? type.value.value : undefined;
  const inputType = INPUT_TYPES.find((each) => ELEMENT_CODES[each] === tensor?.elemType);
  if (!tensor || !inputType) {
    const found = TensorProto_DataType[tensor?.elemType ?? 0]?.toLowerCase();
    throw notAClassifier(
      source,
      `its input "${name}" has type ${found}. Export it with float32, or with int64 for token ids.`,
    );
  }
  const dims = tensor.shape?.dim.map(({ value }) => value) ?? [];
  const [rows, ...inputShape] = dims.map((dim) =>
    dim.case === "dimValue" ? Number(dim.value) : 0,
  );
  if (inputShape.length === 0 || inputShape.some((length) => length <= 0)) {
    const shape = dims.map(({ value }) => value ?? "?").join(", ");
    throw notAClassifier(
      source,
      `its input "${name}" has shape [${shape}]. Export it with a batch axis followed by axes of fixed length.`,
    );
  }
  const output = graph.output[0].name;
  const logits = beforeSquashing(output, wiring) ?? output;
  return { input: name, inputType, inputShape, fixedRows: rows > 0 ? rows : undefined, logits };
}

/** What a final softmax or sigmoid reads. The loss applies its own, and two would stall training. */
function beforeSquashing(name: string, wiring: Wiring): string | undefined {
  const { opType = "", input = [] } = wiring.producer(name) ?? {};
  if (["Softmax", "LogSoftmax", "Sigmoid"].includes(opType)) return input[0];
  const passesOn = ["Identity", "Reshape", "Flatten", "Squeeze", "Log"].includes(opType);
  return passesOn ? beforeSquashing(input[0], wiring) : undefined;
}
