import { mean } from "@evaltrap/numerics";
import {
  cellsOf,
  indicesByKey,
  type Levels,
  levelsOf,
  pairsOf,
  type Variable,
} from "../variables.ts";

/** Counts of unordered pairs of rows, by how the metric and the target order each pair. */
interface PairCounts {
  concordant: number;
  discordant: number;
  onlyMetricTied: number;
  onlyTargetTied: number;
  bothTied: number;
}

type Cells = number[][];

export interface PairMeasures {
  kendall: number;
  granulated: number;
  information: number;
}

/** The measures of Jiang et al. (2020) for complete rows. NaN where one is undefined. */
export function preparePairMeasures(
  target: Variable,
  controls: readonly Variable[],
): (metric: Variable) => PairMeasures {
  const size = target.values.length;
  const cellsBy = (fixed: readonly Variable[]): Cells =>
    [...indicesByKey(cellsOf(fixed, size).codes).values()].filter((rows) => rows.length > 1);
  const allButOne = controls.map((free) => cellsBy(controls.filter((other) => other !== free)));
  const upToTwo = [[], ...controls.map((control) => [control]), ...pairsOf(controls)].map(cellsBy);

  return (metric) => {
    const count = (rows: readonly number[]): PairCounts => {
      const levels = ({ values }: Variable): Levels =>
        levelsOf(Float64Array.from(rows, (row) => values[row]));
      return countPairs(levels(metric), levels(target));
    };
    const shares = defined(upToTwo.map((cells) => informationShare(cells.map(count))));
    const taus = allButOne.map((cells) => mean(defined(cells.map(count).map(tauB))));
    return {
      kendall: tauB(count([...target.values.keys()])),
      granulated: mean(defined(taus)),
      information: Math.min(...shares),
    };
  };
}

function defined(values: readonly number[]): number[] {
  return values.filter((value) => !Number.isNaN(value));
}

/**
 * Counts the pairs in O(n log n). Rows are taken in the order of the metric, and a Fenwick tree
 * over the target's levels counts the earlier rows with a larger target.
 */
function countPairs(metric: Levels, target: Levels): PairCounts {
  const keys = Float64Array.from(
    metric.codes,
    (code, row) => code * target.count + target.codes[row],
  );
  const tree = new Int32Array(target.count + 1);
  let discordant = 0;
  for (const [seen, key] of keys.toSorted().entries()) {
    const level = (key % target.count) + 1;
    discordant += seen;
    for (let node = level; node > 0; node -= node & -node) discordant -= tree[node];
    for (let node = level; node < tree.length; node += node & -node) tree[node]++;
  }
  const bothTied = tiedPairs(levelsOf(keys));
  const onlyMetricTied = tiedPairs(metric) - bothTied;
  const onlyTargetTied = tiedPairs(target) - bothTied;
  const pairs = (keys.length * (keys.length - 1)) / 2;
  const concordant = pairs - discordant - onlyMetricTied - onlyTargetTied - bothTied;
  return { concordant, discordant, onlyMetricTied, onlyTargetTied, bothTied };
}

function tiedPairs({ codes, count }: Levels): number {
  const seen = new Int32Array(count);
  return codes.reduce((pairs, code) => pairs + seen[code]++, 0);
}

function tauB({ concordant, discordant, onlyMetricTied, onlyTargetTied }: PairCounts): number {
  const untied = concordant + discordant;
  return (
    (concordant - discordant) / Math.sqrt((untied + onlyMetricTied) * (untied + onlyTargetTied))
  );
}

/** I(metric larger; target larger | cell) / H(target larger | cell), over ordered pairs. */
function informationShare(cells: readonly PairCounts[]): number {
  let entropy = 0;
  let remaining = 0;
  for (const { concordant, discordant, onlyMetricTied, onlyTargetTied, bothTied } of cells) {
    const both = concordant;
    const metricAlone = discordant + onlyTargetTied;
    const targetAlone = discordant + onlyMetricTied;
    const neither = concordant + onlyMetricTied + onlyTargetTied + 2 * bothTied;
    entropy += totalEntropy(both + targetAlone, metricAlone + neither);
    remaining += totalEntropy(both, metricAlone) + totalEntropy(targetAlone, neither);
  }
  return Math.max(0, 1 - remaining / entropy);
}

/** The entropy of a two-way split, times its size. */
function totalEntropy(yes: number, no: number): number {
  const part = (count: number): number => (count > 0 ? count * Math.log((yes + no) / count) : 0);
  return part(yes) + part(no);
}
