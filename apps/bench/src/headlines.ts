import { readFileSync } from "node:fs";
import { inRepository } from "./measure.ts";

/** What opens a headline in a file of `apps/docs/figures`. */
export const HEADLINE = "**In short:** ";

/** The README with each list item that links to a figure file ending in that file's headline. */
export function withHeadlines(readme: string): string {
  return readme.replace(
    /^(- \[.*\]\((apps\/docs\/figures\/.*\.md)\):).*$/gm,
    (_, link: string, path: string) => `${link} ${headlineOf(path)}`,
  );
}

function headlineOf(path: string): string {
  const lines = readFileSync(inRepository(path), "utf8").split("\n");
  const line = lines.find((each) => each.startsWith(HEADLINE));
  if (line === undefined) throw new Error(`${path} has no headline for the README.`);
  return line.slice(HEADLINE.length);
}
