import { styleText } from "node:util";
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
