import type { CellBlock } from "../columns/builder.ts";
import { CR, LF } from "../source.ts";
import { WORD_SLACK, wordsOf } from "../words.ts";

const QUOTE = 0x22;
const SPACE = 0x20;

/**
 * Finds the cells in a block of plain lines: `width` cells on each, no empty rows, and no line end
 * inside quotes. Any other block gives undefined and goes to Papa Parse. This path makes no string
 * per cell, which is where a parser spends its time; the score benchmark measures both.
 */
export function plainSplitter(
  delimiter: string,
  width: number,
): (bytes: Uint8Array) => CellBlock | undefined {
  const separator = delimiter.charCodeAt(0);
  let marks = new Int32Array();
  let unquoted = new Uint8Array();
  function blockOf(bytes: Uint8Array, markCount: number): CellBlock | undefined {
    // CRLF is one more mark on every line.
    const stride = bytes[marks[width]] === CR ? width + 1 : width;
    const block = { bytes, marks, stride, rowCount: markCount / stride, text: undefined };
    return Number.isInteger(block.rowCount) && isPlain(block, width, separator) ? block : undefined;
  }
  return (bytes) => {
    const most = 1 + bytes.length + WORD_SLACK;
    if (marks.length < most)
      [marks, unquoted] = [new Int32Array(2 * most), new Uint8Array(2 * most)];
    let markCount = findMarks(wordsOf(bytes), bytes.length, separator, marks);
    while (marks[markCount] >= bytes.length) markCount--;
    const block = blockOf(bytes, markCount);
    if (block) return block;
    markCount = dropQuotes(bytes, separator, marks, markCount, unquoted);
    return markCount < 0
      ? undefined
      : blockOf(unquoted.subarray(0, marks[markCount] + 1), markCount);
  };
}

/**
 * Copies the cells without their quotes, and keeps the marks between cells, moved to where they
 * stand in the copy. Returns their count, or −1 for a quote that is not as RFC 4180 has it.
 */
function dropQuotes(
  bytes: Uint8Array,
  separator: number,
  marks: Int32Array,
  markCount: number,
  copy: Uint8Array,
): number {
  const [from, to] = [wordsOf(bytes), wordsOf(copy)];
  let [kept, dropped, start, previous] = [0, 0, 0, -1];
  let isQuoted = false;
  for (let mark = 1; mark <= markCount; mark++) {
    const at = marks[mark];
    const byte = bytes[at];
    if (byte !== QUOTE) {
      if (isQuoted && byte !== separator) return -1;
      if (isQuoted) continue;
      marks[++kept] = at - dropped;
      previous = at;
      continue;
    }
    for (let word = start; word < at; word += 4)
      to.setInt32(word - dropped, from.getInt32(word, true), true);
    start = at + 1;
    dropped++;
    if (!isQuoted) {
      // Without an empty "" between them, a CR and an LF would become one line end.
      if (at !== previous + 1 || bytes[previous] === CR) return -1;
      isQuoted = true;
    } else if (bytes[start] === QUOTE) mark++;
    else if (bytes[start] === separator || bytes[start] === LF || bytes[start] === CR)
      isQuoted = false;
    else return -1;
  }
  copy.set(bytes.subarray(start), start - dropped);
  return isQuoted ? -1 : kept;
}

/** Marks each separator, quote and control character, up to the end of the last word. */
function findMarks(words: DataView, length: number, separator: number, marks: Int32Array): number {
  const separators = Math.imul(separator, 0x01010101);
  marks[0] = -1;
  let next = 1;
  for (let at = 0; at < length; at += 4) {
    const word = words.getInt32(at, true);
    const ascii = word & 0x7f7f7f7f;
    // In each byte, the sum carries into the top bit unless the byte is the one looked for.
    const notSeparator = ((ascii ^ separators) + 0x7f7f7f7f) | 0;
    const notQuote = ((ascii ^ 0x22222222) + 0x7f7f7f7f) | 0;
    const notControl = (ascii + 0x60606060) | 0;
    let found = ~((notSeparator & notQuote & notControl) | word) & 0x80808080;
    while (found !== 0) {
      const rest = found & ((found - 1) | 0);
      marks[next++] = at + 3 - (Math.clz32(found ^ rest) >> 3);
      found = rest;
    }
  }
  return next - 1;
}

function isPlain(block: CellBlock, width: number, separator: number): boolean {
  const { bytes, marks, stride, rowCount } = block;
  for (let first = 0; first < rowCount * stride; first += stride) {
    for (let mark = first + 1; mark < first + width; mark++) {
      if (bytes[marks[mark]] !== separator) return false;
    }
    const end = marks[first + width];
    const lineFeed = marks[first + stride];
    if (bytes[lineFeed] !== LF) return false;
    if (stride > width && (bytes[end] !== CR || lineFeed !== end + 1)) return false;
    // A row counts as filled once it shows a visible ASCII character.
    let at = marks[first] + 1;
    while (at < end && (bytes[at] <= SPACE || bytes[at] > 0x7f || bytes[at] === separator)) at++;
    if (at === end) return false;
  }
  return true;
}
