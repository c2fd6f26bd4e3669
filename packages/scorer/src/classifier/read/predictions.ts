import { counted, InputError, listSome, quoted, type Warning } from "@evaltrap/outcomes";
import type { Columns, Table, TextColumn } from "@evaltrap/table";
import {
  checkThreshold,
  IdentifiedRows,
  OptionNeeded,
  requireColumn,
  requireProbabilities,
} from "../../checks.ts";
import { matchToTruth } from "../../match.ts";
import { type Classified, gather, mostProbable } from "../classified.ts";
import {
  type ProbabilityOptions,
  probabilityColumns,
  sortClasses,
  spellAsTruth,
} from "./class-names.ts";
import { completeProbabilities } from "./probabilities.ts";
import {
  type ClassColumn,
  type LabelledTruth,
  type LabelOptions,
  ROW,
  readClasses,
  selectRows,
} from "./truth.ts";

export interface ReadOptions extends LabelOptions, ProbabilityOptions {
  /** The column of predicted classes, in place of `prediction`. Without one, the most probable class is predicted. */
  predictionColumn?: string;
  /** With two classes, the positive one. By default it is the later in sorted order. */
  positive?: string;
  /** With two classes, predict the positive one where its probability is at least this. */
  threshold?: number;
}

export interface Model {
  data: Classified;
  /** The columns that it was read from. */
  columns: string[];
  warnings: Warning[];
}

/** Reads one model's predictions, in the order of the truth's labelled rows. */
export async function readModel(
  table: Table,
  truth: LabelledTruth,
  options: ReadOptions,
): Promise<Model> {
  checkThreshold(options.threshold);
  const truthClasses = truth.labels.names;
  const byClass = probabilityColumns(table, truthClasses, options);
  const prediction = predictionColumn(table, byClass, options);
  const id = idColumn(table, truth, options);
  const columns = await table.read({
    text: id === undefined ? [] : [id],
    category: prediction === undefined ? [] : [prediction],
    number: [...byClass.values()],
  });
  const ids = id === undefined ? positions(table, columns, truth) : columns.text(id);
  const rows = new IdentifiedRows(table.name, columns, ids);
  const sources = new Int32Array(columns.rowCount).map((_, row) => row);
  if (id !== undefined)
    matchToTruth(table.name, rows, truth).forEach((target, row) => {
      sources[target] = row;
    });
  const order = gather(sources, truth.rows);
  const isInOrder = order.length === sources.length && order.every((row, at) => row === at);

  const given = new Map<string, Float64Array>();
  for (const [name, column] of byClass) {
    if (options.logits) rows.requireNumbers(columns.number(column), "Give a number.");
    else requireProbabilities(rows, columns.number(column), "Give a probability from 0 to 1.");
    const { values } = columns.number(column);
    given.set(name, isInOrder ? values : gather(values, order));
  }
  const stated =
    prediction === undefined
      ? undefined
      : selectRows(readStated(table, columns, prediction, rows, truthClasses), order);
  const classes = sortClasses([...truthClasses, ...(stated?.names ?? []), ...given.keys()]);
  const recode = (names: readonly string[], codes: Int32Array): Int32Array =>
    gather(
      Int32Array.from(names, (name) => classes.indexOf(name)),
      codes,
    );
  const { probabilities, warnings = [] } =
    given.size > 0
      ? completeProbabilities(table.name, given, classes, { ...options, truthClasses })
      : {};
  const positive = positiveClass(classes, options);
  const predicted =
    stated && options.threshold === undefined
      ? recode(stated.names, stated.codes)
      : decide(table.name, probabilities, positive, options.threshold);
  // A table that is also the truth has given its warnings already.
  const ofTable = table === truth.table ? [] : columns.warnings;
  return {
    data: {
      classes,
      labels: recode(truthClasses, truth.labels.codes),
      predicted,
      probabilities,
      positive,
    },
    columns: [...byClass.values(), ...(prediction === undefined ? [] : [prediction])],
    warnings: [...ofTable, ...warnings, ...unreadProbabilities(table, given.size)],
  };
}

function predictionColumn(
  table: Table,
  byClass: ReadonlyMap<string, string>,
  options: ReadOptions,
): string | undefined {
  const column = options.predictionColumn ?? "prediction";
  const spelling = table.find(column);
  if (spelling !== undefined)
    return [...byClass.values()].map(table.find).includes(spelling) ? undefined : column;
  if (options.predictionColumn === undefined && byClass.size > 0) return undefined;
  const hasProbabilities =
    options.predictionColumn === undefined && table.header.some(looksLikeProbability);
  requireColumn(table, column, hasProbabilities ? "probabilities" : "predictionColumn");
}

/** The predictions' id column, or undefined if rows are matched by position. */
function idColumn(table: Table, truth: LabelledTruth, options: ReadOptions): string | undefined {
  if (options.byPosition || table === truth.table) return undefined;
  const id = options.predictionId ?? truth.columns.id ?? ROW;
  requireColumn(table, id, "predictionId");
  return id;
}

function positions(table: Table, { rowCount }: Columns, truth: LabelledTruth): TextColumn {
  if (rowCount === truth.ids.length) return truth.ids;
  const message = `${table.name} has ${counted(rowCount, "row")} and ${truth.name} has ${truth.ids.length}, so they cannot be matched by position.`;
  throw new InputError("length-mismatch", message);
}

/** The column of predicted classes, in the truth's spelling. */
function readStated(
  table: Table,
  columns: Columns,
  prediction: string,
  rows: IdentifiedRows,
  truthClasses: readonly string[],
): ClassColumn {
  const column = columns.category(prediction);
  const where = `${table.name}, column ${quoted(column.name)}`;
  const isScore = (level: string): boolean =>
    Number(table.decimalOf(level)) % 1 !== 0 &&
    table.decimalOf(level) !== undefined &&
    !truthClasses.includes(level);
  const score = column.levels.find(isScore);
  if (score !== undefined) {
    const message = `${where} holds numbers such as ${score}, which are no classes of the truth (${listSome(truthClasses.map(quoted))}).`;
    throw new OptionNeeded("unknown-class", message, "probabilities");
  }
  const { names: spelt, codes } = readClasses(table, column);
  rows.refuseBlanks(column.name, (row) => codes[row] < 0, "Give every row a class.");
  const names = spelt.map((name) => spellAsTruth(name, truthClasses));
  if (truthClasses.length > 1 && !names.some((name) => truthClasses.includes(name))) {
    const message = `${where} holds ${listSome(names.map(quoted))}, and the truth's classes are ${listSome(truthClasses.map(quoted))}. Spell the classes alike in both.`;
    throw new InputError("unknown-class", message);
  }
  return { names, codes };
}

function positiveClass(
  classes: readonly string[],
  { positive, threshold }: ReadOptions,
): number | undefined {
  const listed = listSome(classes.map(quoted));
  if (classes.length !== 2) {
    if (positive === undefined && threshold === undefined) return undefined;
    const message = `A positive class and a threshold need two classes, and these are ${listed}.`;
    throw new InputError("bad-option", message);
  }
  const index = positive === undefined ? 1 : classes.indexOf(spellAsTruth(positive, classes));
  if (index >= 0) return index;
  throw new InputError(
    "bad-option",
    `The positive class ${quoted(`${positive}`)} is neither of ${listed}.`,
  );
}

function decide(
  file: string,
  probabilities: readonly Float64Array[] | undefined,
  positive = 1,
  threshold?: number,
): Int32Array {
  if (!probabilities) {
    const message = `A threshold needs probabilities, and none were found in ${file}.`;
    throw new OptionNeeded("missing-column", message, "probabilities");
  }
  if (threshold === undefined) return mostProbable(probabilities);
  return Int32Array.from(probabilities[positive], (each) =>
    each >= threshold ? positive : 1 - positive,
  );
}

function looksLikeProbability(column: string): boolean {
  return /^(proba?|probabilit\w+|logits?|score|confidence|p)(?![a-z])|_(proba?|probability|score)$/i.test(
    column,
  );
}

function unreadProbabilities(table: Table, columnsRead: number): Warning[] {
  const unread = columnsRead > 0 ? [] : table.header.filter(looksLikeProbability);
  if (unread.length === 0) return [];
  const message = `${table.name}: ${listSome(unread.map(quoted))} may hold probabilities, but was not read, as it is not clear for which class.`;
  return [{ code: "probabilities-not-read", message }];
}
