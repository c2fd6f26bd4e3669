import { InputError } from "@evaltrap/outcomes";
import { refuseLargeFile } from "./limits.ts";
import { CHUNK_BYTES, type Source } from "./source.ts";

/** Unpacks gzip into memory with the platform's zlib, and stops as soon as the size limit is passed. */
export async function unpacked(source: Source): Promise<Source> {
  const packed = source.chunks()[Symbol.iterator]();
  const reader = new ReadableStream({
    pull(controller) {
      const { done, value } = packed.next();
      if (done) controller.close();
      else controller.enqueue(new Uint8Array(value));
    },
  })
    .pipeThrough<Uint8Array>(new DecompressionStream("gzip"))
    .getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      refuseLargeFile(`${source.name}, unpacked,`, size + next.value.length);
      for (let rest = next.value; rest.length > 0; ) {
        const filled = size % CHUNK_BYTES;
        if (filled === 0) chunks.push(new Uint8Array(CHUNK_BYTES));
        const part = rest.subarray(0, CHUNK_BYTES - filled);
        chunks[chunks.length - 1].set(part, filled);
        [size, rest] = [size + part.length, rest.subarray(part.length)];
      }
    }
  } catch (cause) {
    await reader.cancel().catch(() => {});
    if (cause instanceof InputError) throw cause;
    throw new InputError(
      "bad-gzip",
      `${source.name} is damaged or unfinished gzip. Compress it again.`,
      { cause },
    );
  }
  const filled = chunks.map((chunk, at) => chunk.subarray(0, size - at * CHUNK_BYTES));
  return { name: source.name, size, chunks: () => filled };
}
