import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defaultManifold } from "@evaltrap/manifold";

export const fixture = (name: string) =>
  fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** A split of the shipped dataset, judged. `reorder` may change or drop rows. */
export function split(name: string, reorder = (rows: string[][]) => rows) {
  const text = readFileSync(new URL(`../../../datasets/data/${name}.csv`, import.meta.url), "utf8");
  const [header, ...body] = text
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const rows = reorder(body);
  const manifold = defaultManifold();
  const variables = Object.fromEntries(
    manifold.variables.map((key) => [
      key,
      Float64Array.from(rows, (row) => Number(row[header.indexOf(key)])),
    ]),
  );
  const { active, stable } = manifold.judge(variables);
  return { name, manifold, ids: rows.map(([id]) => id), variables, active, stable };
}

export function tally(values: unknown[]) {
  const counts = {};
  for (const value of values) counts[`${value}`] = (counts[`${value}`] ?? 0) + 1;
  return counts;
}
