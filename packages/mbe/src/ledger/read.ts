import { InputError, listSome, type Warning } from "@evaltrap/outcomes";
import type { CategoryColumn, NumberColumn, Table } from "@evaltrap/table";
import type { ClassicOptions } from "../classic.ts";
import type { Study } from "../samples.ts";
import { takeRows, textVariable, type Variable } from "../variables.ts";
import { type Gap, gapsOf, textOfGaps, withDurations } from "./cells.ts";
import { refuseBeyondLimit, refuseManyControls, uselessControls } from "./checks.ts";
import { chooseColumns, spellingOf } from "./names.ts";
import { refuseStepLog, unequalLengths } from "./steps.ts";
import { markTotalRow, refuseChartExport, unfinishedRuns } from "./trackers.ts";

export interface LedgerOptions extends Pick<ClassicOptions, "metrics" | "target" | "controls"> {
  /** Also audit each combination of these columns' values by itself. */
  groupby?: readonly string[];
  /** The columns that together name a configuration. The verdict averages its runs. */
  cluster?: readonly string[];
  /** Controls to read as categories although they look like numbers. */
  categorical?: readonly string[];
  /** Keep runs that a status column marks as failed, crashed, running, pruned or the like. */
  keepUnfinished?: boolean;
}

/** Every row of a table, in the roles that the options give its columns. */
export interface Ledger extends Study {
  /** Each row's group, with labels such as `arch=cnn`. */
  group?: Variable;
  /** The tracker's status of each run that is left out as unfinished. */
  unfinished: Map<number, string>;
  /** Per numeric column, the rows whose cells hold text or infinity. */
  gaps: Map<string, Map<number, Gap>>;
  warnings: Warning[];
}

const TRUTH_VALUES = { true: 1, false: 0 };

export async function readLedger(table: Table, options: LedgerOptions): Promise<Ledger> {
  refuseChartExport(table);
  const spell = (names: readonly string[] = []): string[] =>
    names.map((name) => spellingOf(table, name));
  const [target] = spell([options.target]);
  const [groupby, cluster] = [spell(options.groupby), spell(options.cluster)];
  const chosenControls = chooseColumns(table, options.controls, [
    target,
    ...cluster,
    ...spell(options.metrics),
  ]);
  const controls = chosenControls.map(({ name }) => name);
  const metrics = chooseColumns(table, options.metrics, [
    target,
    ...controls,
    ...groupby,
    ...cluster,
  ]);
  const categorical = spell(options.categorical);
  const stranger = categorical.find((name) => !controls.includes(name));
  if (stranger !== undefined) {
    throw new InputError("bad-option", `"${stranger}" is not a control. Add it to the controls.`);
  }

  const numeric = [...new Set([...metrics.map(({ name }) => name), target])];
  const columns = await table.read({
    number: numeric,
    inferred: controls.filter((name) => !categorical.includes(name)),
    category: [...categorical, ...groupby, ...cluster],
    words: Object.fromEntries(numeric.map((name) => [name, TRUTH_VALUES])),
  });
  refuseBeyondLimit("rows", columns.rowCount);
  const warnings = [...columns.warnings];
  const unfinished = options.keepUnfinished
    ? new Map()
    : await unfinishedRuns(table, warnings, [...numeric, ...controls]);

  const controlColumn = (name: string): NumberColumn | CategoryColumn =>
    categorical.includes(name) ? columns.category(name) : columns.inferred(name);
  const texts = await textOfGaps(table, [
    ...numeric.map(columns.number),
    ...controls.map(controlColumn).filter((column) => column.kind === "number"),
  ]);
  const numbers = (name: string): NumberColumn =>
    withDurations(columns.number(name), texts.get(name));

  const textual = metrics.filter(({ name, isMatched }) => isMatched && isText(numbers(name)));
  if (textual.length > 0) {
    const message = `Passed over as metrics, since they hold text: ${listSome(textual.map(({ name }) => name))}.`;
    warnings.push({ code: "text-metric-skipped", message });
  }
  const numberColumn = (name: string): NumberColumn => {
    const column = numbers(name);
    if (!isText(column)) return column;
    const [{ row, text }] = column.unreadable;
    const found = `${table.name}, ${columns.locate(row)}: column "${name}" holds text, such as "${text}".`;
    throw new InputError("not-numeric", `${found} Metrics and the target must be numbers.`);
  };
  const metricColumns = metrics
    .filter((metric) => !textual.includes(metric))
    .map(({ name }) => numberColumn(name));
  const targetColumn = numberColumn(target);
  markTotalRow(targetColumn, unfinished, warnings);
  const finished = [...targetColumn.values.keys()].filter((row) => !unfinished.has(row));
  const useless = uselessControls(
    chosenControls
      .filter(({ isMatched }) => isMatched)
      .map(({ name }) => takeRows(variableFrom(controlColumn(name)), finished)),
    warnings,
  );
  const controlColumns = controls.filter((name) => !useless.includes(name)).map(controlColumn);
  refuseManyControls(controlColumns.length, finished.length);
  warnings.push(
    ...controlColumns.filter(({ name }) => !categorical.includes(name)).flatMap(mixedText),
  );

  const gaps = new Map<string, Map<number, Gap>>();
  for (const column of new Set([...metricColumns, targetColumn, ...controlColumns])) {
    const cells = texts.get(column.name);
    if (column.kind !== "number" || !cells) continue;
    const found = gapsOf(column, cells, finished, {
      isControl: controls.includes(column.name),
      locate: columns.locate,
    });
    gaps.set(column.name, found.gaps);
    warnings.push(...found.warnings);
  }
  const settings = controlColumns.map(variableFrom);
  if (cluster.length === 0) await refuseStepLog(table, settings);
  warnings.push(...(await unequalLengths(table, settings, finished, [...numeric, ...groupby])));

  const combined = (names: readonly string[]): Variable | undefined =>
    names.length > 0 ? combination(names.map(columns.category), columns.rowCount) : undefined;
  return {
    metrics: metricColumns.map(variableFrom),
    target: variableFrom(targetColumn),
    controls: settings,
    cluster: combined(cluster),
    group: combined(groupby),
    unfinished,
    gaps,
    warnings,
  };
}

/** Whether a column holds text and no number at all. */
function isText({ values, unreadableCount }: NumberColumn): boolean {
  return unreadableCount > 0 && values.every(Number.isNaN);
}

function mixedText(column: NumberColumn | CategoryColumn): Warning[] {
  if (column.kind === "number") return [];
  const numbers = column.levels.filter((level) => Number.isFinite(Number(level.replace(",", "."))));
  if (numbers.length === 0) return [];
  const message = `Control "${column.name}" is mostly text, so its numbers (${listSome(numbers)}) are read as categories too.`;
  return [{ code: "numbers-as-categories", message }];
}

function variableFrom(column: NumberColumn | CategoryColumn): Variable {
  if (column.kind === "number") return { name: column.name, values: column.values };
  return textVariable(
    column.name,
    Array.from(column.codes, (code) => column.levels[code] ?? null),
  );
}

/**
 * Combines columns into one, with labels such as `arch=cnn, depth=4`. A row is missing if any of
 * its cells is empty.
 */
function combination(columns: readonly CategoryColumn[], rowCount: number): Variable {
  const labels = Array.from({ length: rowCount }, (_, row) =>
    columns.some(({ codes }) => codes[row] < 0)
      ? null
      : columns.map(({ name, levels, codes }) => `${name}=${levels[codes[row]]}`).join(", "),
  );
  return textVariable(columns.map(({ name }) => name).join(), labels);
}
