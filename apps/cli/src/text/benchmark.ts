import type { StabilityCounts } from "@evaltrap/charts";
import type { DatasetSummary } from "@evaltrap/generator";
import type { Settings } from "@evaltrap/manifold";
import { lines, table } from "@evaltrap/report";
import { describeSpec, listSettings } from "@evaltrap/scorer/documents";
import { terminalText } from "@evaltrap/terminal";

const count = (value: number): string => value.toLocaleString("en");

export function datasetText({ seed, settings, splits }: DatasetSummary, folder: string): string {
  const surfaces = Object.keys(splits[0].active_surface_counts);
  return terminalText([
    table(
      ["split", "rows", "stable", "near boundary", ...surfaces],
      splits.map(({ name, rows, stable, near_boundary, active_surface_counts }) => [
        name,
        ...[rows, stable, near_boundary, ...Object.values(active_surface_counts)].map(count),
      ]),
    ),
    lines([`Wrote ${folder} with ${listSettings({ seed, ...settings })}.`]),
  ]);
}

export function baselineText(result: {
  kind: string;
  spec: string | null;
  settings: Settings;
  splits: { name: string; rows: number; predicted_stable: number; file: string }[];
}): string {
  const { kind, spec, settings, splits } = result;
  return terminalText([
    table(
      ["split", "rows", "called stable", "file"],
      splits.map((each) => [each.name, count(each.rows), count(each.predicted_stable), each.file]),
    ),
    lines([
      `The ${kind} baseline for ${spec ?? "the default spec"}, with ${listSettings(settings)}.`,
    ]),
  ]);
}

export function plotText(
  result: StabilityCounts & {
    out: string;
    rows: number;
    missed_collapses: number;
    spec: string | null;
  },
): string {
  const counts = [
    `Rows: ${count(result.rows)}`,
    `false rescues: ${count(result.false_rescues)}`,
    `missed collapses: ${count(result.missed_collapses)}`,
    `false collapses: ${count(result.false_collapses)}`,
  ];
  return terminalText(
    lines([`Wrote ${result.out}. ${counts.join(", ")}.`, describeSpec(result.spec)]),
  );
}
