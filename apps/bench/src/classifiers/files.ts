import { join } from "node:path";
import { writeWhole } from "@evaltrap/files";
import { csvChunks } from "@evaltrap/table";
import type { Drawn } from "./slices.ts";

/** Writes a drawn table as two CSV files, and returns the paths of the predictions and the truth. */
export async function writeDrawn(folder: string, name: string, drawn: Drawn): Promise<string[]> {
  const paths = [];
  for (const part of ["predictions", "truth"] as const) {
    const columns = Object.values(drawn[part]);
    const rows = columns[0].map((_, row) =>
      columns.map((cells) => (Number.isNaN(cells[row]) ? null : cells[row])),
    );
    const path = join(folder, `${name}-${part}.csv`);
    await writeWhole(path, csvChunks(Object.keys(drawn[part]), rows));
    paths.push(path);
  }
  return paths;
}
