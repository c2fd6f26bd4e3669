import { InputError, type Warning } from "@evaltrap/outcomes";
import {
  type Blocks,
  heading,
  lines,
  note,
  printable,
  toHtmlPage,
  toMarkdown,
} from "@evaltrap/report";
import type { Table } from "@evaltrap/table";
import { openTable } from "@evaltrap/table/node";
import { ID } from "../input.ts";

// Most runs write no file, and Node's fs/promises is a good part of the start-up.
const writer = () => import("@evaltrap/files");

/** Opens predictions or a truth, from a path or `-`. */
export function openScenarios(path: string): Promise<Table> {
  return openTable(path, { expect: [ID] });
}

/** Fails before the work if an output could not be written, or two would land in one place. */
export async function checkOutputs(
  paths: readonly (string | undefined)[],
  inputs: readonly string[],
  isJson = false,
): Promise<void> {
  const named = [...paths, isJson ? "-" : undefined].filter((path) => path !== undefined);
  const files = named.filter((path) => path !== "-");
  if (named.length - files.length > 1) {
    const message = "Two outputs would go to standard output. Give each its own file.";
    throw new InputError("usage", message);
  }
  if (files.length > 0) (await writer()).checkOutputs(files, inputs);
}

/** Writes each output that has a path. Returns the one for `-`, which replaces the usual report, made safe for a terminal. */
export async function writeOutputs(
  outputs: readonly [path: string | undefined, content: () => string | Iterable<string>][],
): Promise<string | undefined> {
  let printed: string | undefined;
  for (const [path, content] of outputs) {
    if (path === "-") printed = [...content()].join("").split("\t").map(printable).join("\t");
    else if (path !== undefined) await (await writer()).writeWhole(path, content());
  }
  return printed;
}

/** A Markdown file is read apart from standard error, so it carries the warnings too. */
export function markdownFile(report: Blocks, warnings: readonly Warning[]): string {
  const messages = lines(warnings.map(({ message }) => message));
  return toMarkdown([report, messages && [heading(3, "Warnings"), messages]]);
}

/** A page carries the warnings too, under its title. */
export function htmlFile(
  [title, ...body]: readonly Blocks[],
  warnings: readonly Warning[],
): string {
  return toHtmlPage([title, warnings.map(({ message }) => note(message)), body]);
}
