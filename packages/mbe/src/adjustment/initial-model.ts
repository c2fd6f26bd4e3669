import { cellsOf, isConstant, isSeed, type Levels, levelsOf, type Variable } from "../variables.ts";
import { Design } from "./design.ts";
import { ForwardSelection } from "./selection.ts";
import { requiredColumns, termsOf } from "./terms.ts";

/** The residual degrees of freedom that the required terms, cell means and selection must leave. */
export const MIN_RESIDUAL_DF = 10;
const MAX_SEED_LEVELS = 100;
const MAX_STANDARD_COLUMNS = 120;
const MAX_STANDARD_SHARE = 0.4;
const INTERACTION_COUNT = 300;

/** The model that is fitted before any response is looked at. */
interface InitialModel {
  /** The design and its candidate terms, with no response yet. */
  selection: ForwardSelection;
  /** A cell holds the rows that agree in every control except seeds. */
  cells: Levels;
  /** Whether every cell has its own mean, which leaves nothing to select. */
  hasCellMeans: boolean;
}

/** Drops constant controls, and sorts the rest by name so that their order changes nothing. */
export function usableControls(controls: readonly Variable[]): Variable[] {
  return controls
    .filter((control) => !isConstant(control))
    .map(seedAsCategory)
    .sort((left, right) => (left.name < right.name ? -1 : 1));
}

/** The order of seeds means nothing, so a seed column whose values repeat is categorical. */
function seedAsCategory(control: Variable): Variable {
  const maxLevels = Math.min(MAX_SEED_LEVELS, control.values.length / 2);
  const repeats = isSeed(control) && levelsOf(control.values).count <= maxLevels;
  return repeats ? { ...control, labels: [] } : control;
}

export function initialModel(controls: readonly Variable[], size: number): InitialModel {
  const settings = controls.filter((control) => !isSeed(control));
  const cells = cellsOf(settings, size);
  const design = cellMeansDesign(cells, controls.filter(isSeed));
  const selection = design
    ? ForwardSelection.from(design, [], [])
    : polynomialModel(controls, size);
  return { selection, cells, hasCellMeans: design !== undefined };
}

/**
 * One mean per cell, plus main effects of the seeds. This fits any effect of the other controls
 * exactly. It is undefined if the cells average fewer than two rows, or leave too few for the test.
 */
function cellMeansDesign(cells: Levels, seeds: readonly Variable[]): Design | undefined {
  const design = new Design(cells);
  if (cells.count > design.size / 2) return undefined;
  for (const { role, column } of termsOf(seeds, 0)) if (role !== "optional") design.add(column());
  return design.residualDf >= MIN_RESIDUAL_DF ? design : undefined;
}

/** Fits the required terms and the standard terms that fit the budget. The rest are candidates. */
function polynomialModel(controls: readonly Variable[], size: number): ForwardSelection {
  // The categorical control with the most levels is fitted by group means, which need no columns.
  const categorical = controls
    .filter(({ labels }) => labels)
    .sort((left, right) => requiredColumns(right) - requiredColumns(left));
  const design = new Design(cellsOf(categorical.slice(0, 1), size));
  const budget =
    design.rank + Math.min(MAX_STANDARD_COLUMNS, MAX_STANDARD_SHARE * design.residualDf);
  const terms = termsOf(controls, INTERACTION_COUNT);
  for (const { role, column } of terms) if (role === "required") design.add(column());
  const candidates: (() => Float64Array)[] = [];
  for (const { role, column } of terms) {
    if (role === "standard" && design.rank < budget) design.add(column());
    else if (role !== "required") candidates.push(column);
  }
  const numeric = controls.filter(({ labels }) => !labels).map(({ values }) => values);
  return ForwardSelection.from(design, candidates, numeric);
}
