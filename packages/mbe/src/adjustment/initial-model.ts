import { cellsOf, isConstant, isSeed, type Levels, levelsOf, type Variable } from "../variables.ts";
import { Design } from "./design.ts";
import { ridgeTerms } from "./ridges.ts";
import { ForwardSelection } from "./selection.ts";
import { requiredColumns, type Term, termsOf } from "./terms.ts";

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
  /** A cell holds the rows that agree in every control except seeds. Absent if each has its own mean. */
  cells?: Levels;
  /** Whether rows are compared only where all controls agree, which leaves nothing to select. */
  isSaturated: boolean;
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

/**
 * Where rows repeat, each cell gets its own mean, which fits any effect exactly. Where they repeat
 * but for the seeds, the seeds' effects are added, and their interactions are candidates.
 */
export function initialModel(controls: readonly Variable[], size: number): InitialModel {
  const hasRepeats = ({ count }: Levels): boolean =>
    count <= Math.min(size / 2, size - MIN_RESIDUAL_DF);
  const exact = cellsOf(controls, size);
  if (hasRepeats(exact))
    return { selection: ForwardSelection.from(new Design(exact), [], []), isSaturated: true };
  const cells = cellsOf(
    controls.filter((control) => !isSeed(control)),
    size,
  );
  const withMeans = hasRepeats(cells) ? polynomialModel(controls, cells, "required") : undefined;
  if (withMeans && withMeans.design.residualDf >= MIN_RESIDUAL_DF)
    return { selection: withMeans, isSaturated: false };
  // The categorical control with the most levels is fitted by group means, which need no columns.
  const categorical = controls
    .filter(({ labels }) => labels)
    .sort((left, right) => requiredColumns(right) - requiredColumns(left));
  const selection = polynomialModel(controls, cellsOf(categorical.slice(0, 1), size), "standard");
  return { selection, cells, isSaturated: false };
}

/** Fits group means and the terms up to the role `fitted`, the standard ones within a budget. The rest are candidates. */
function polynomialModel(
  controls: readonly Variable[],
  groups: Levels,
  fitted: "required" | "standard",
): ForwardSelection {
  const design = new Design(groups);
  const budget =
    design.rank + Math.min(MAX_STANDARD_COLUMNS, MAX_STANDARD_SHARE * design.residualDf);
  const terms = termsOf(controls, INTERACTION_COUNT);
  for (const { role, column } of terms) if (role === "required") design.add(column());
  const candidates: Term[] = [];
  for (const term of terms) {
    if (term.role === "standard" && fitted === "standard" && design.rank < budget)
      design.add(term.column());
    else if (term.role !== "required") candidates.push(term);
  }
  const numeric = controls.filter(({ labels }) => !labels).map(({ values }) => values);
  // Cell means already fit any ridge.
  const ridges = fitted === "standard" ? ridgeTerms(numeric) : [];
  return ForwardSelection.from(design, [candidates, ridges], numeric);
}
