import { counted, listSome, type Warning } from "@evaltrap/outcomes";
import type { Variable } from "../variables.ts";
import type { Ledger } from "./read.ts";

const EMPTY = "(empty)";

/**
 * Drops controls that are empty in all of these rows, such as momentum under Adam. Keeping one
 * would make every row incomplete.
 */
export function withoutEmptyControls(ledger: Ledger, rows: readonly number[]): Ledger {
  const controls = ledger.controls.filter((control) => !isEmptyIn(ledger, control, rows));
  return { ...ledger, controls };
}

export function emptyControlWarnings(
  ledger: Ledger,
  groups: readonly [name: string, rows: number[]][],
): Warning[] {
  return ledger.controls.flatMap((control) => {
    const names = groups
      .filter(([, rows]) => isEmptyIn(ledger, control, rows))
      .map(([name]) => name);
    if (names.length === 0) return [];
    const where = names.length < groups.length ? ` of ${listSome(names)}` : "";
    const message = `Control "${control.name}" is dropped, since it is empty in every run${where}.`;
    return [{ code: "empty-control", message }];
  });
}

function isEmptyIn({ unfinished }: Ledger, { values }: Variable, rows: readonly number[]): boolean {
  const finished = rows.filter((row) => !unfinished.has(row));
  return finished.length > 0 && finished.every((row) => Number.isNaN(values[row]));
}

/**
 * Makes an empty setting a level of its own: pandas writes `None` so, and so do settings that only
 * some runs have. A numeric control gets its median there, and a second control that marks those rows.
 * Cells that hold unreadable text stay missing.
 */
export function withEmptyAsLevel(
  ledger: Ledger,
  controls: readonly Variable[] = ledger.controls,
): Ledger {
  const filled = controls.flatMap((control): Variable[] => {
    const { name, values, labels } = control;
    const isEmpty = (row: number): boolean =>
      Number.isNaN(values[row]) && !ledger.gaps.get(name)?.has(row);
    if (!values.some((_, row) => isEmpty(row))) return [control];
    const present = values.filter((value) => !Number.isNaN(value)).sort();
    const stand = labels?.length ?? present[present.length >> 1] ?? 0;
    const whole = {
      ...control,
      values: values.map((value, row) => (isEmpty(row) ? stand : value)),
    };
    if (labels) return [{ ...whole, labels: [...labels, EMPTY] }];
    return [
      whole,
      {
        name: `${name} is empty`,
        labels: ["no", "yes"],
        values: values.map((_, row) => Number(isEmpty(row))),
      },
    ];
  });
  return { ...ledger, controls: filled };
}

export function emptySettingWarnings({ controls, target, unfinished, gaps }: Ledger): Warning[] {
  const rows = [...target.values.keys()].filter(
    (row) => !unfinished.has(row) && !Number.isNaN(target.values[row]),
  );
  const named = controls.flatMap(({ name, values }) => {
    const empty = rows.filter(
      (row) => Number.isNaN(values[row]) && !gaps.get(name)?.has(row),
    ).length;
    return empty > 0 && empty < rows.length ? [`"${name}" (${counted(empty, "run")})`] : [];
  });
  const message = `An empty setting counts as a value of its own in ${listSome(named)}. The classic result leaves those runs out.`;
  return named.length > 0 ? [{ code: "empty-setting", message }] : [];
}
