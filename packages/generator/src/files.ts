import type { Manifold } from "@evaltrap/manifold";
import { datasetCard, datasetSchema } from "./describe.ts";
import { SCORE_DECIMALS, type Split, type SplitName } from "./split.ts";
import type { DatasetSummary } from "./summary.ts";

export interface DatasetFile {
  /** Relative to the dataset's folder, with forward slashes. */
  path: string;
  /** The text, in pieces, made as it is read. */
  content(): Iterable<string>;
}

const ID_PREFIXES: Record<SplitName, string> = {
  train: "tr",
  in_domain_test: "it",
  distribution_shift: "ds",
  boundary_trap: "bt",
};
const ROWS_PER_PIECE = 8192;

export function datasetFiles(
  manifold: Manifold,
  splits: readonly Split[],
  summary: DatasetSummary,
  rowsAskedFor?: number,
): DatasetFile[] {
  const json = (value: object): string[] => [
    // A range reads better on one line.
    `${JSON.stringify(value, null, 2).replace(/\[\n\s+(\S+),\n\s+(\S+)\n\s+\]/g, "[$1, $2]")}\n`,
  ];
  return [
    ...splits.map((split) => ({
      path: `data/${split.name}.csv`,
      content: () => splitCsv(manifold, split),
    })),
    ...splits.map((split) => ({
      path: `prediction_templates/${split.name}_predictions_template.csv`,
      content: () => csv(split, ["prediction"], () => ""),
    })),
    { path: "benchmark_spec.json", content: () => json(writtenSpec(manifold)) },
    { path: "dataset_schema.json", content: () => json(datasetSchema(manifold)) },
    { path: "README.md", content: () => [datasetCard(manifold, summary, rowsAskedFor)] },
  ];
}

/** With `k` beside the other settings that have a flag. */
function writtenSpec({ spec }: Manifold): object {
  const { schema_version, name, description, boundary_eps, high_confidence, ...rest } = spec;
  const { k, ...others } = spec.constants;
  const constants = Object.keys(others).length > 0 ? others : undefined;
  return {
    schema_version,
    name,
    description,
    k,
    boundary_eps,
    high_confidence,
    ...rest,
    constants,
  };
}

function splitCsv(manifold: Manifold, split: Split): Iterable<string> {
  const { columns, verdicts } = split;
  const numeric = Object.entries(columns).map(([name, values]) => ({
    values,
    decimals: manifold.spec.variables[name]?.decimals ?? SCORE_DECIMALS,
  }));
  return csv(split, [...Object.keys(columns), "regime_hint", "label_stable"], (row) => {
    let cells = "";
    for (const { values, decimals } of numeric) cells += `${values[row].toFixed(decimals)},`;
    return `${cells}${manifold.surfaces[verdicts.active[row]]},${verdicts.stable[row]}`;
  });
}

/** Cells here are numbers and checked names, so none needs quoting. */
function* csv(
  { name, rows }: Split,
  header: readonly string[],
  cellsOf: (row: number) => string,
): Generator<string> {
  const width = Math.max(4, String(rows).length);
  yield `scenario_id,${header.join(",")}\n`;
  for (let start = 0; start < rows; start += ROWS_PER_PIECE) {
    let piece = "";
    for (let row = start; row < Math.min(rows, start + ROWS_PER_PIECE); row++) {
      piece += `${ID_PREFIXES[name]}_${String(row + 1).padStart(width, "0")},${cellsOf(row)}\n`;
    }
    yield piece;
  }
}
