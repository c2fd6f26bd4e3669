import { defaultSpec, type Manifold } from "@evaltrap/manifold";
import { sum } from "@evaltrap/numerics";
import { SPLITS, type SplitName } from "./split.ts";
import type { DatasetSummary } from "./summary.ts";

const PURPOSES: Record<SplitName, string> = {
  train: "Learning. `content_score` agrees with the label in three rows of four.",
  in_domain_test: "Drawn like `train`, with none of its rows.",
  distribution_shift: "Drawn from ranges that reach beyond those of `train`.",
  boundary_trap: "Every row is near the seam and looks convincing.",
};

type ColumnSchema = { type: string; description?: string } & Record<string, unknown>;

/** A JSON Schema for one row of a split. A row of predictions is under `$defs`. */
export function datasetSchema(manifold: Manifold): object {
  const properties = columnSchemas(manifold);
  const prediction = { type: "integer", enum: [0, 1], description: "1 stable, 0 collapse" };
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    schema_version: 1,
    title: manifold.spec.name,
    type: "object",
    required: Object.keys(properties),
    properties,
    $defs: {
      prediction: {
        type: "object",
        required: ["scenario_id", "prediction"],
        properties: { scenario_id: properties.scenario_id, prediction },
      },
    },
  };
}

function columnSchemas({ spec, surfaces }: Manifold): Record<string, ColumnSchema> {
  const variables = Object.entries(spec.variables).map(([name, { description }]) => [
    name,
    { type: "number", description },
  ]);
  return {
    scenario_id: { type: "string", description: "Unique across the splits" },
    ...Object.fromEntries(variables),
    content_score: {
      type: "number",
      minimum: 0,
      maximum: 1,
      description: "How convincing the row looks. It plays no part in the label",
    },
    regime_hint: { type: "string", enum: surfaces, description: "The active surface" },
    label_stable: {
      type: "integer",
      enum: [0, 1],
      description: "1 if the margin is at least 0, otherwise 0",
    },
  };
}

/** A Hugging Face dataset card. */
export function datasetCard(manifold: Manifold, summary: DatasetSummary, rows?: number): string {
  const { spec, settings } = manifold;
  const size = sizeCategory(sum(summary.splits.map((split) => split.rows)));
  const isDefault = JSON.stringify(spec.surfaces) === JSON.stringify(defaultSpec.surfaces);
  const columns = Object.entries(columnSchemas(manifold));
  const flags = `--seed ${summary.seed}${rows ? ` --rows ${rows}` : ""}`;
  return `---
language:
  - en
license: mit
pretty_name: ${JSON.stringify(spec.name)}
task_categories:
  - text-classification
size_categories:
  - ${size}
tags:
  - stability
  - manifold
  - evaluation-trap
  - systems
  - synthetic
configs:
  - config_name: default
    data_files:
${SPLITS.map((name) => `      - split: ${name}\n        path: data/${name}.csv`).join("\n")}
---

# ${asText(spec.name)}

${spec.description ? `${asText(spec.description)}\n\n` : ""}Does a model approve a system that looks excellent and then collapses? Each row is a synthetic
configuration, labelled by formula. No row was measured on a real system.

## Labels

A row's margin is the smallest of these surfaces, and the row is stable if the margin is at least 0.
The active surface is the one that gives the margin, or the first of them on a tie.

| Surface | Value |
|---|---|
${lines(Object.entries(spec.surfaces), ([name, formula]) => `| \`${name}\` | \`${formula.replace(/\s+/g, " ")}\` |`)}

Settings: ${Object.entries(settings)
    .map(([name, value]) => `\`${name}\` ${value}`)
    .join(", ")}. All are in \`benchmark_spec.json\`.

## Splits

| Split | Rows | Stable | Near the seam | Purpose |
|---|--:|--:|--:|---|
${lines(summary.splits, (split) => `| \`${split.name}\` | ${split.rows} | ${split.stable} | ${split.near_boundary} | ${PURPOSES[split.name]} |`)}

## Columns

| Column | Meaning |
|---|---|
${lines(columns, ([name, { description = "A variable" }]) => `| \`${name}\` | ${asText(description)} |`)}

\`dataset_schema.json\` gives the same as a JSON Schema.

## Use

Fill in a file from \`prediction_templates/\` with 1 for stable and 0 for collapse, then score it:

\`\`\`sh no-run
evaltrap score predictions.csv data/boundary_trap.csv --spec benchmark_spec.json
\`\`\`

Read the false rescue rate (convincing collapses called stable) beside the missed collapse rate (all
collapses called stable) and the false collapse rate (stable rows called unstable). Calling
everything a collapse gives no false rescue, and neither does approving only unconvincing rows.

This command draws the same files again:

\`\`\`sh no-run
evaltrap generate --spec benchmark_spec.json ${flags} --out again
\`\`\`

## Credit

The design follows ClarusC64's *Eval Trap Stability Manifold Benchmark v0.2* (MIT). ${isDefault ? "The surfaces and\ncolumns are theirs. The rows, ranges and settings are evaltrap's own" : "The surfaces,\nrows and settings here are not theirs"}, so scores cannot be
compared with that benchmark's.
`;
}

function lines<Item>(items: readonly Item[], line: (item: Item) => string): string {
  return items.map(line).join("\n");
}

/** A spec's own words, with whatever Markdown would act on escaped. */
function asText(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|&#~]/g, "\\$&");
}

function sizeCategory(rows: number): string {
  const bounds = ["1K", "10K", "100K", "1M", "10M", "100M"];
  const above = String(rows).length - 3;
  return above <= 0 ? "n<1K" : `${bounds[above - 1]}<n<${bounds[above]}`;
}
