import type { ParquetParsers, SchemaElement } from "hyparquet";

// The library rounds decimals to doubles and times to milliseconds. As ids they must keep every digit.

const utf8 = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

export function parsersFor({
  type,
  converted_type,
  logical_type,
}: SchemaElement): Partial<ParquetParsers> {
  const isBinary = type === "BYTE_ARRAY" && !converted_type && !logical_type;
  return {
    timestampFromMicroseconds: (count) => timeText(count, 6),
    timestampFromNanoseconds: (count) => timeText(count, 9),
    stringFromBytes: (bytes) => bytes && (isBinary ? binaryText(bytes) : textOf(bytes)),
  };
}

export function isDecimal({ converted_type, logical_type }: SchemaElement): boolean {
  return converted_type === "DECIMAL" || logical_type?.type === "DECIMAL";
}

/** What turns a column's cells into the values that were stored, if they need it. */
export function converterFor(field: SchemaElement): ((cell: unknown) => unknown) | undefined {
  if (isDecimal(field))
    return (cell) => decimalText(cell as Uint8Array | number | bigint, field.scale ?? 0);
  if (field.type === "FLOAT") return (cell) => shortestFloat(cell as number);
  if (field.type === "INT64")
    return (cell) =>
      typeof cell === "bigint" && Number.isSafeInteger(Number(cell)) ? Number(cell) : cell;
  if (field.type === "FIXED_LEN_BYTE_ARRAY")
    return (cell) => (cell instanceof Uint8Array ? binaryText(cell) : cell);
  return undefined;
}

/** For a short text, the decoder's start costs more than its work. */
function textOf(bytes: Uint8Array): string {
  let isShortAscii = bytes.length < 64;
  for (let at = 0; isShortAscii && at < bytes.length; at++) isShortAscii = bytes[at] < 0x80;
  return isShortAscii
    ? String.fromCharCode.apply(null, bytes as unknown as number[])
    : utf8.decode(bytes);
}

/** Old writers store text as bare bytes. Bytes that would not come through as text become hexadecimal. */
function binaryText(bytes: Uint8Array): string {
  const text = textOf(bytes);
  if (!/[\p{Cc}\ufffd]/u.test(text) && text === text.trim().normalize()) return text;
  return `0x${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** ISO 8601, with digits beyond the millisecond if the time has any. */
function timeText(count: bigint, digits: number): string {
  const perMillisecond = 10n ** BigInt(digits - 3);
  const rest = ((count % perMillisecond) + perMillisecond) % perMillisecond;
  const text = new Date(Number((count - rest) / perMillisecond)).toJSON() ?? "";
  return rest === 0n ? text : text.replace("Z", `${`${rest}`.padStart(digits - 3, "0")}Z`);
}

/** A decimal is a whole number of 10^−scale, as an integer or as big-endian two's complement bytes. */
function decimalText(stored: Uint8Array | number | bigint, scale: number): string {
  const whole =
    stored instanceof Uint8Array
      ? BigInt.asIntN(
          8 * stored.length,
          stored.reduce((total, byte) => (total << 8n) | BigInt(byte), 0n),
        )
      : BigInt(stored);
  const digits = `${whole < 0n ? -whole : whole}`.padStart(scale + 1, "0");
  const fraction = digits.slice(digits.length - scale).replace(/0+$/, "");
  return `${whole < 0n ? "-" : ""}${digits.slice(0, digits.length - scale)}${fraction && "."}${fraction}`;
}

/** A 32-bit 0.2 would otherwise come out as 0.20000000298. */
function shortestFloat(value: number): number {
  for (let digits = 6; digits <= 9; digits++) {
    const decimal = Number(value.toPrecision(digits));
    if (Math.fround(decimal) === value) return decimal;
  }
  return value;
}
