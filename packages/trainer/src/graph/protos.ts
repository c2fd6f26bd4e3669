import { create } from "@bufbuild/protobuf";
import {
  type AttributeProto,
  AttributeProtoSchema,
  type GraphProto,
  AttributeProto_AttributeType as Kind,
  type ModelProto,
  ModelProtoSchema,
  type NodeProto,
  NodeProtoSchema,
  type TensorProto,
  TensorProtoSchema,
  type ValueInfoProto,
  ValueInfoProtoSchema,
} from "onnx-buf";
import type { Attributes, ElementType, Tensor } from "./value.ts";

export const ELEMENT_CODES: Record<ElementType, number> = {
  float32: 1,
  int32: 6,
  int64: 7,
  bool: 9,
  float64: 11,
};

const FLOAT_ATTRIBUTES = ["alpha", "beta", "gamma", "epsilon"];

function bytesOf(data: ArrayBufferView): Uint8Array<ArrayBuffer> {
  return new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);
}

export function tensorProto(name: string, { type, shape, data }: Tensor): TensorProto {
  return create(TensorProtoSchema, {
    name,
    dataType: ELEMENT_CODES[type],
    dims: shape.map(BigInt),
    rawData: bytesOf(data),
  });
}

/** A copy of the elements of a float32 tensor. */
export function floatsOf({ rawData, floatData }: TensorProto): Float32Array {
  if (rawData.length === 0) return Float32Array.from(floatData);
  return new Float32Array(new Uint8Array(rawData).buffer, 0, rawData.length >> 2);
}

/** The elements of an int64 tensor. */
export function integersOf({ dataType, rawData, int64Data }: TensorProto): number[] | undefined {
  if (dataType !== ELEMENT_CODES.int64) return undefined;
  const raw = new BigInt64Array(new Uint8Array(rawData).buffer, 0, rawData.length >> 3);
  return Array.from(rawData.length === 0 ? int64Data : raw, Number);
}

/** Without a type, the runtime infers it. A negative length is left open, and a text names it. */
export function valueInfo(
  name: string,
  kind?: { type: ElementType; shape: readonly (number | string)[] },
): ValueInfoProto {
  if (!kind) return create(ValueInfoProtoSchema, { name });
  const dim = kind.shape.map((length) => {
    if (typeof length === "string") return { value: { case: "dimParam" as const, value: length } };
    return length < 0 ? {} : { value: { case: "dimValue" as const, value: BigInt(length) } };
  });
  const value = { elemType: ELEMENT_CODES[kind.type], shape: { dim } };
  return create(ValueInfoProtoSchema, { name, type: { value: { case: "tensorType", value } } });
}

export function nodeProto(
  opType: string,
  input: string[],
  output: string[],
  attributes: Readonly<Record<string, Attributes[string] | GraphProto>> = {},
): NodeProto {
  const attribute = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : [attributeProto(name, value)],
  );
  return create(NodeProtoSchema, { opType, input, output, attribute });
}

function attributeProto(
  name: string,
  value: number | string | readonly number[] | GraphProto,
): AttributeProto {
  const schema = AttributeProtoSchema;
  if (typeof value === "string") {
    return create(schema, { name, type: Kind.STRING, s: new TextEncoder().encode(value) });
  }
  if (typeof value === "number") {
    return FLOAT_ATTRIBUTES.includes(name)
      ? create(schema, { name, type: Kind.FLOAT, f: value })
      : create(schema, { name, type: Kind.INT, i: BigInt(value) });
  }
  return "node" in value
    ? create(schema, { name, type: Kind.GRAPH, g: value })
    : create(schema, { name, type: Kind.INTS, ints: value.map(BigInt) });
}

export function attributesOf(node: NodeProto): Attributes {
  const readers: Partial<Record<Kind, (attribute: AttributeProto) => Attributes[string]>> = {
    [Kind.FLOAT]: ({ f }) => f,
    [Kind.INT]: ({ i }) => Number(i),
    [Kind.INTS]: ({ ints }) => ints.map(Number),
    [Kind.STRING]: ({ s }) => new TextDecoder().decode(s),
  };
  return Object.fromEntries(node.attribute.map((each) => [each.name, readers[each.type]?.(each)]));
}

export function modelProto(graph: GraphProto, opset: number): ModelProto {
  return create(ModelProtoSchema, {
    // The oldest file format that goes with the opset, so that older tools can read the model.
    irVersion: opset <= 18 ? 8n : 10n,
    producerName: "evaltrap",
    opsetImport: [{ version: BigInt(opset) }],
    graph,
  });
}
