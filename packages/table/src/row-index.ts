import type { TextColumn } from "./columns/text.ts";
import { wordAt, wordsOf } from "./words.ts";

export interface RowIndex {
  /** The rows whose text also appears in an earlier row. */
  repeated: number[];
  /** For each row of `others`, the first row with the same text, or −1. */
  find(others: TextColumn): Int32Array;
}

type SameText = (leftRow: number, rightRow: number) => boolean;

const BATCH = 512;

/**
 * An index of ids, to join another table on. It hashes the bytes, because making a string of each
 * id for a Map would take longer than all the rest of scoring.
 */
export function indexRows(ids: TextColumn): RowIndex {
  const hashes = hashCells(ids);
  // Open addressing, at most half full. A slot holds a row plus one, and in the bits that the row
  // leaves free, part of its hash: most collisions are told apart without touching the text.
  const mask = (1 << Math.ceil(Math.log2(2 * ids.length + 2))) - 1;
  const slots = new Int32Array(mask + 1);
  const slotOf = (isSame: SameText, row: number, hash: number): number => {
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const entry = slots[slot];
      if (entry === 0) return slot;
      if (((entry ^ hash) & ~mask) === 0 && isSame((entry & mask) - 1, row)) return slot;
    }
  };
  // Most lookups miss the processor's cache. Touching the slots of a whole batch first, in loops
  // that do nothing else, prefetches them so that the misses overlap.
  const ahead = new Int32Array(BATCH);
  const fetchSlots = (keys: Int32Array, first: number, count: number): void => {
    for (let at = 0; at < count; at++) ahead[at] = slots[keys[first + at] & mask];
  };
  const fetchIds = (count: number): void => {
    const { bytes, offsets } = ids;
    for (let at = 0; at < count; at++) ahead[at] = offsets[ahead[at] & mask];
    for (let at = 0; at < count; at++) ahead[at] = bytes[Math.max(0, ahead[at] - 1)];
  };

  const repeated: number[] = [];
  const isRepeat = sameText(ids, ids);
  inBatches(ids.length, (first, count) => {
    fetchSlots(hashes, first, count);
    for (let row = first; row < first + count; row++) {
      const slot = slotOf(isRepeat, row, hashes[row]);
      if (slots[slot] === 0) slots[slot] = (hashes[row] & ~mask) | (row + 1);
      else repeated.push(row);
    }
  });
  return {
    repeated,
    find(others) {
      // Each hash is overwritten with the row that its lookup finds.
      const rows = hashCells(others);
      const isSame = sameText(ids, others);
      inBatches(others.length, (first, count) => {
        fetchSlots(rows, first, count);
        fetchIds(count);
        for (let row = first; row < first + count; row++) {
          rows[row] = (slots[slotOf(isSame, row, rows[row])] & mask) - 1;
        }
      });
      return rows;
    },
  };
}

function inBatches(total: number, visit: (first: number, count: number) => void): void {
  for (let first = 0; first < total; first += BATCH) visit(first, Math.min(BATCH, total - first));
}

/** Multiplies each word in, and folds the high bits down because the low ones choose the slot. */
function hashCells({ bytes, offsets, length }: TextColumn): Int32Array {
  const words = wordsOf(bytes);
  const hashes = new Int32Array(length);
  for (let row = 0; row < length; row++) {
    let hash = 0;
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at += 4) {
      hash = Math.imul(hash ^ wordAt(words, at, end), 0x85ebca6b);
      hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
      hash ^= hash >>> 16;
    }
    hashes[row] = hash;
  }
  return hashes;
}

function sameText(left: TextColumn, right: TextColumn): SameText {
  const [leftWords, rightWords] = [wordsOf(left.bytes), wordsOf(right.bytes)];
  return (leftRow, rightRow) => {
    const end = left.offsets[leftRow + 1];
    const shift = right.offsets[rightRow] - left.offsets[leftRow];
    if (right.offsets[rightRow + 1] !== end + shift) return false;
    for (let at = left.offsets[leftRow]; at < end; at += 4) {
      if (wordAt(leftWords, at, end) !== wordAt(rightWords, at + shift, end + shift)) return false;
    }
    return true;
  };
}
