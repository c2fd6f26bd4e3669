import { InputError } from "@evaltrap/outcomes";
import type { Source } from "./source.ts";

const utf8 = /* @__PURE__ */ new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** UTF-8 where the bytes are valid as such, else Windows-1252; line by line, as files get joined. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeUtf8(bytes);
  if (text !== undefined) return text;
  const mayHoldUtf8 = bytes.some((byte, at) => byte >= 0xc2 && (bytes[at + 1] & 0xc0) === 0x80);
  if (!mayHoldUtf8) return decodeWindows(bytes);
  return Array.from(splitAfterLines(bytes), (line) => decodeUtf8(line) ?? decodeWindows(line)).join(
    "",
  );
}

function decodeWindows(bytes: Uint8Array): string {
  // Without `stream`, some versions of Node decode Windows-1252 as Latin-1 and lose the €.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

function* splitAfterLines(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    yield bytes.subarray(start, end);
  }
}

export function startsWith(head: Uint8Array, signature: string): boolean {
  return [...signature].every((character, at) => head[at] === character.charCodeAt(0));
}

const SAVE_AS_CSV = "Save the sheet as CSV or as an unprotected .xlsx.";
const UNPACK = "Unpack it first.";

const UNREADABLE: readonly [signature: string, code: string, what: string, wayOut: string][] = [
  ["\xd0\xcf\x11\xe0", "workbook", "an old or encrypted Excel workbook", SAVE_AS_CSV],
  ["\x1f\x8b", "compressed", "compressed twice", UNPACK],
  ["\x28\xb5\x2f\xfd", "compressed", "compressed with Zstandard", UNPACK],
  ["\xfd7zXZ", "compressed", "compressed with xz", UNPACK],
  ["ARROW1\0", "not-a-table", "an Arrow file", "Save it as Parquet or CSV."],
  ["\xff\xfe\0\0", "not-a-table", "in UTF-32", "Save it as UTF-8."],
  ["version https://git-lfs", "not-a-table", "a Git LFS pointer", "Run git lfs pull."],
];

/** The source without a byte order mark and with UTF-16 recoded. Refuses what is not text. */
export function asText(source: Source, head: Uint8Array): Source {
  for (const [signature, code, what, wayOut] of UNREADABLE) {
    if (startsWith(head, signature)) {
      throw new InputError(code, `${source.name} is ${what}. ${wayOut}`);
    }
  }
  const utf16 = utf16Order(head);
  if (utf16) return { ...source, chunks: () => recoded(source, utf16) };
  if (head.subarray(0, 1024).includes(0)) {
    const message = `${source.name} is not text. Give CSV, JSON, JSON Lines, Parquet or .xlsx.`;
    throw new InputError("not-a-table", message);
  }
  return startsWith(head, "\xef\xbb\xbf") ? { ...source, chunks: () => after(3, source) } : source;
}

function utf16Order(head: Uint8Array): string | undefined {
  if (startsWith(head, "\xff\xfe")) return "utf-16le";
  if (startsWith(head, "\xfe\xff")) return "utf-16be";
  // With no mark, Latin text shows as a zero in every other byte.
  const zeros = Array.from(head.subarray(0, 8), (byte) => (byte === 0 ? "0" : "x")).join("");
  return { x0x0x0x0: "utf-16le", "0x0x0x0x": "utf-16be" }[zeros];
}

function* recoded(source: Source, encoding: string): Generator<Uint8Array> {
  const decoder = new TextDecoder(encoding);
  const encoder = new TextEncoder();
  for (const chunk of source.chunks())
    yield encoder.encode(decoder.decode(chunk, { stream: true }));
  yield encoder.encode(decoder.decode());
}

function* after(skipped: number, source: Source): Generator<Uint8Array> {
  let start = skipped;
  for (const chunk of source.chunks()) {
    yield chunk.subarray(start);
    start = 0;
  }
}
