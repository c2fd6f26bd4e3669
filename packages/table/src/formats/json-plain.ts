import type { CellBlock } from "../columns/builder.ts";
import { decodeText } from "../encoding.ts";
import { LF } from "../source.ts";
import { WORD_SLACK, wordsOf } from "../words.ts";

/** Lines of JSON that all have the same keys. The value of `names[i]` is the block's column 2i. */
export interface JsonBlock extends CellBlock {
  names: string[];
  /** Whether each value is a string, and not a number, `null`, `true` or `false`. */
  areStrings: boolean[];
}

const [QUOTE, BACKSLASH, SPACE] = [0x22, 0x5c, 0x20];
const TOKEN = /"([^"\\]*)"(\s*:)?|[\w.+-]+|\S/g;
const IS_BARE = /* @__PURE__ */ Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/[\w.+-]/.test(String.fromCharCode(byte))),
);

/**
 * Finds the values in a block of lines that differ from its first only in them, with no escapes and
 * no lists. Any other block gives undefined and goes to `JSON.parse`, which takes five times as long.
 * The caller checks that the first line is valid, and each bare value that it reads.
 */
export function jsonSplitter(mostNesting: number): (bytes: Uint8Array) => JsonBlock | undefined {
  let marks = new Int32Array();
  return (bytes) => {
    const shape = shapeOf(bytes.subarray(0, bytes.indexOf(LF) + 1), mostNesting);
    if (!shape) return undefined;
    if (marks.length < bytes.length) marks = new Int32Array(2 * bytes.length);
    const stride = 2 * shape.names.length;
    const count = findValues(bytes, shape, marks);
    return count > 0
      ? {
          ...shape,
          bytes,
          marks,
          stride,
          rowCount: count / stride,
          text: undefined,
          isVerbatim: true,
        }
      : undefined;
  };
}

interface Shape extends Pick<JsonBlock, "names" | "areStrings"> {
  /** Where the text before each value starts and ends in the first line, and last the text after them all. */
  gaps: number[];
}

function shapeOf(bytes: Uint8Array, mostNesting: number): Shape | undefined {
  const line = decodeText(bytes);
  if (line.length !== bytes.length || /[\\[]|\r[^\n]/.test(line) || !line.startsWith("{"))
    return undefined;
  const shape: Shape = { names: [], areStrings: [], gaps: [0] };
  const [path, keys]: [string[], Set<string>] = [[], new Set()];
  for (const { 0: token, 1: text, 2: colon, index } of line.matchAll(TOKEN)) {
    if (token === "{" && path.push("") > mostNesting) return undefined;
    if (token === "}") path.pop();
    if (colon) {
      path[path.length - 1] = text;
      if (keys.size === keys.add(path.join(".")).size) return undefined;
    } else if (!"{},".includes(token)) {
      const quotes = text === undefined ? 0 : 1;
      shape.names.push(path.join("."));
      shape.areStrings.push(quotes === 1);
      shape.gaps.push(index + quotes, index + token.length - quotes);
    }
  }
  shape.gaps.push(line.length);
  return shape.names.length > 0 ? shape : undefined;
}

/** Marks the byte before and after each value. Returns the count of marks, or 0 if a line differs. */
function findValues(bytes: Uint8Array, { areStrings, gaps }: Shape, marks: Int32Array): number {
  const words = wordsOf(bytes);
  const values = areStrings.length;
  const { length } = bytes;
  let count = 0;
  for (let at = 0; at < length; ) {
    for (let value = 0; ; value++) {
      let from = gaps[2 * value];
      const to = gaps[2 * value + 1];
      if (at + to - from > length) return 0;
      for (; from + WORD_SLACK < to; from += 4, at += 4) {
        if (words.getInt32(at, true) !== words.getInt32(from, true)) return 0;
      }
      while (from < to) if (bytes[at++] !== bytes[from++]) return 0;
      if (value === values) break;
      const start = at;
      let byte = bytes[at];
      if (areStrings[value]) {
        for (; byte !== QUOTE; byte = bytes[++at]) if (byte < SPACE || byte === BACKSLASH) return 0;
      } else {
        while (IS_BARE[byte] === 1) byte = bytes[++at];
        if (at === start) return 0;
      }
      marks[count++] = start - 1;
      marks[count++] = at;
    }
  }
  return count;
}
