/** The decimal mark that a file's first rows show, if they show one. */
export type DecimalMark = "." | "," | undefined;

const MISSING =
  /^(|-|\?|na|n\/a|<na>|null|[-+]?(nan|inf|infinity|∞)|#(n\/a|div\/0!|num!|value!))$/i;
const PLAIN = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const WITH_COMMA = /^[-+]?\d*,\d+(e[-+]?\d+)?$/i;
/** In 1,234 and 1.234 the mark may be a decimal mark or a thousands separator. */
const EITHER_WAY = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^[-+]?[1-9]\d{0,2}([,.'’\s])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

/** Whether a cell stands for no value in a numeric column: empty, `NA`, `NaN`, `inf` and the like. */
export function isMissingText(text: string): boolean {
  return MISSING.test(text);
}

/** The mark that most of the cells use, among those that can be read in only one way. */
export function detectDecimalMark(cells: readonly string[]): DecimalMark {
  const telling = cells.filter((cell) => !EITHER_WAY.test(cell));
  const points = telling.filter((cell) => cell.includes(".") && PLAIN.test(cell)).length;
  const commas = telling.filter((cell) => WITH_COMMA.test(cell)).length;
  if (points > 0 && points >= commas) return ".";
  return commas > 0 ? "," : undefined;
}

export interface NumberStyle {
  mark: DecimalMark;
  /** The delimiter, or undefined for a format that has none. */
  delimiter?: string;
}

export function isAmbiguous(text: string, { mark, delimiter }: NumberStyle): boolean {
  if (!EITHER_WAY.test(text)) return false;
  if (text.includes(".")) return mark === ",";
  return delimiter === ";" ? mark === "." : mark === undefined;
}

/** The number in JavaScript's spelling, with the digits as written; undefined if it is none. */
export function plainDecimal(text: string, style: NumberStyle): string | undefined {
  if (PLAIN.test(text)) return text;
  const isPercent = text.endsWith("%");
  const bare = (isPercent ? text.slice(0, -1).trimEnd() : text).replace(/^−/, "-");
  const plain = withoutSeparators(bare, style);
  if (!isPercent || plain === undefined) return plain;
  return /e/i.test(plain) ? undefined : `${plain}e-2`;
}

function withoutSeparators(text: string, { mark, delimiter }: NumberStyle): string | undefined {
  if (PLAIN.test(text)) return text;
  // In a comma-separated file with decimal points, "64,32" is a list and not a number.
  const commaIsDecimal = mark !== "." || (delimiter !== "," && !EITHER_WAY.test(text));
  if (commaIsDecimal && WITH_COMMA.test(text)) return text.replace(",", ".");
  const separator = GROUPED.exec(text)?.[1];
  return separator && text.replaceAll(separator, "").replace(",", ".");
}
