import { concat, flatten, reshape, split } from "../graph/shaping.ts";
import { filled, sizeOf, type Value } from "../graph/value.ts";
import type { TensorInfo } from "../model/model.ts";
import type { NamedTensor } from "../types.ts";

// A state keeps its tensors one after another in a vector, since each input of a call has a cost.

/** From this size on, copying a tensor out of a shared vector costs more than nodes of its own. */
const LARGE_TENSOR = 16_384;

export function totalSize(tensors: readonly Pick<TensorInfo, "shape">[]): number {
  return tensors.reduce((total, { shape }) => total + sizeOf(shape), 0);
}

/** Views of the vector, not copies. */
export function nameParts(tensors: readonly TensorInfo[], vector: Float32Array): NamedTensor[] {
  let end = 0;
  return tensors.map(({ name, shape }) => {
    const start = end;
    end += sizeOf(shape);
    return { name, shape, values: vector.subarray(start, end) };
  });
}

export function unpack(vector: Value, tensors: readonly TensorInfo[]): Value[] {
  const sizes = tensors.map(({ shape }) => sizeOf(shape));
  return split(vector, 0, sizes).map((part, index) => reshape(part, tensors[index].shape));
}

export function pack(parts: readonly Value[]): Value {
  return parts.length === 0 ? filled("float32", [0], 0) : concat(parts.map(flatten), 0);
}

/**
 * Groups tensors into buckets that the optimizer updates as one vector. A bucket holds several
 * small neighbouring tensors or one large one.
 */
export function bucketsOf(tensors: readonly TensorInfo[]): TensorInfo[][] {
  const isLarge = ({ shape }: TensorInfo): boolean => sizeOf(shape) >= LARGE_TENSOR;
  const buckets: TensorInfo[][] = [];
  for (const [index, tensor] of tensors.entries()) {
    if (index === 0 || isLarge(tensor) || isLarge(tensors[index - 1])) buckets.push([]);
    buckets[buckets.length - 1].push(tensor);
  }
  return buckets;
}
