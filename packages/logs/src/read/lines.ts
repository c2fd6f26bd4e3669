import { closeSync, openSync, readSync } from "node:fs";

const BLOCK_BYTES = 2 ** 20;
/** Far above the longest record that the recorder writes. */
const MOST_LINE_BYTES = 2 ** 26;
const NEWLINE = 10;

export interface Line {
  /** Valid until the next line is read. Empty for a line that is over the limit. */
  bytes: Buffer;
  /** Where the next line begins. */
  end: number;
}

/** The lines from byte `start` on that end in a newline. The rest is still being written, or cut. */
export function* wholeLines(path: string, start: number): Generator<Line> {
  const file = openSync(path, "r");
  try {
    let buffer = Buffer.allocUnsafe(BLOCK_BYTES);
    let [offset, filled, isTooLong] = [start, 0, false];
    for (;;) {
      const size = readSync(file, buffer, filled, buffer.length - filled, offset + filled);
      if (size === 0) return;
      const data = buffer.subarray(0, filled + size);
      let from = 0;
      for (let to = data.indexOf(NEWLINE, filled); to >= 0; to = data.indexOf(NEWLINE, from)) {
        yield { bytes: data.subarray(from, isTooLong ? from : to), end: offset + to + 1 };
        [from, isTooLong] = [to + 1, false];
      }
      if (data.length - from >= MOST_LINE_BYTES) [from, isTooLong] = [data.length, true];
      [offset, filled] = [offset + from, data.length - from];
      if (filled === buffer.length) buffer = Buffer.allocUnsafe(2 * filled);
      data.copy(buffer, 0, from);
    }
  } finally {
    closeSync(file);
  }
}
