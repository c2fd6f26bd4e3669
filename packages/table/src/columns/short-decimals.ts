import type { CellBlock } from "./builder.ts";

/** An integer of this many digits is exact in a double, so dividing by 10ⁿ rounds correctly. */
export const EXACT_DIGITS = 15;

const POWERS_OF_TEN = /* @__PURE__ */ Float64Array.from({ length: 16 }, (_, n) => Number(`1e${n}`));
const ZERO = 0x30;
const MINUS = 0x2d;

/**
 * Reads cells such as `-12.5` straight from the bytes, and leaves NaN for every other cell.
 * Returns whether it read them all.
 */
export function readShortDecimals(
  { bytes, marks, stride }: CellBlock,
  column: number,
  decimalMark: number,
  values: Float64Array,
): boolean {
  let isComplete = true;
  for (let row = 0, cell = column; row < values.length; row++, cell += stride) {
    const start = marks[cell] + 1;
    const end = marks[cell + 1];
    const first = bytes[start] === MINUS ? start + 1 : start;
    let digits = 0;
    let markAt = -1;
    let at = first;
    for (; at < end; at++) {
      const digit = bytes[at] - ZERO;
      if (digit >>> 0 <= 9) digits = digits * 10 + digit;
      else if (bytes[at] === decimalMark && markAt < 0) markAt = at;
      else break;
    }
    const digitCount = end - first - (markAt < 0 ? 0 : 1);
    if (at === end && digitCount > 0 && digitCount <= EXACT_DIGITS) {
      const size = markAt < 0 ? digits : digits / POWERS_OF_TEN[end - markAt - 1];
      values[row] = first === start ? size : -size;
    } else {
      values[row] = Number.NaN;
      isComplete = false;
    }
  }
  return isComplete;
}
