import { stripVTControlCharacters, styleText } from "node:util";
import { type Blocks, type TextStyle, toText } from "@evaltrap/report";

/** Styles text for a terminal. Pipes and `NO_COLOR` get it plain. */
export function paint(
  style: TextStyle,
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, text) : text;
}

/** A document for standard output, wrapped at 100 columns or the terminal's width. */
export function terminalText(content: Blocks): string {
  return toText(content, { width: Math.min(100, process.stdout.columns || 100), paint });
}

/** Aligned columns under a header. A column of numbers is aligned right. */
export function textTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const columns = header.map((title, column) => {
    const cells = rows.map((row) => stripVTControlCharacters(row[column]));
    return {
      width: cells.reduce((widest, cell) => Math.max(widest, cell.length), title.length),
      isNumeric: cells.every((cell) => /^([-+−]?[\d.,]+(e[-+]?\d+)?[%×]?|n\/a|)$/.test(cell)),
    };
  });
  const line = (cells: readonly string[]): string =>
    cells
      .map((cell, column) => {
        const { width, isNumeric } = columns[column];
        const padding = " ".repeat(width - stripVTControlCharacters(cell).length);
        return isNumeric ? padding + cell : cell + padding;
      })
      .join("  ")
      .trimEnd();
  return [paint("bold", line(header)), ...rows.map(line)].join("\n");
}
