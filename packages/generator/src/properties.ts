import type { Manifold } from "@evaltrap/manifold";
import { mean } from "@evaltrap/numerics";
import { formatPercent } from "@evaltrap/outcomes";
import { hasShiftedRanges, type Split } from "./split.ts";

/** Describes each promised property that the split's rows lack. The list is empty if none. */
export function missedProperties(manifold: Manifold, split: Split): string[] {
  const checks = {
    train: checkInDomain,
    in_domain_test: checkInDomain,
    distribution_shift: checkShift,
    boundary_trap: checkTrap,
  };
  return [...checks[split.name](manifold, split)];
}

export function surfaceCounts({ surfaces }: Manifold, { verdicts }: Split): number[] {
  const counts = surfaces.map(() => 0);
  for (const surface of verdicts.active) counts[surface]++;
  return counts;
}

function* checkInDomain(manifold: Manifold, split: Split): Generator<string> {
  const { stable } = split.verdicts;
  const { surfaces } = manifold;
  yield* within(mean(stable), 0.45, 0.55, "the share of stable rows");
  for (const [index, count] of surfaceCounts(manifold, split).entries()) {
    // Each surface must be active in 3/4 of an even share of rows: 25% for three surfaces.
    const least = 0.75 / surfaces.length;
    yield* within(count / split.rows, least, 1, `the share of rows decided by ${surfaces[index]}`);
  }
  const looksStable = manifold.highConfidence(split.columns.content_score);
  const right = mean(looksStable.map((guess, row) => Number(guess === stable[row])));
  yield* within(right, 0.7, 0.8, "the accuracy of content_score at high_confidence");
}

function* checkShift(manifold: Manifold, split: Split): Generator<string> {
  for (const [index, count] of surfaceCounts(manifold, split).entries()) {
    if (count === 0) yield `no row is decided by ${manifold.surfaces[index]}`;
  }
  if (!hasShiftedRanges(manifold)) return;
  for (const [name, { range, shifted_range }] of Object.entries(manifold.spec.variables)) {
    const isBeyond = (value: number): boolean => value < range[0] || value > range[1];
    if (shifted_range && !split.columns[name].some(isBeyond)) {
      yield `no value of ${name} lies beyond its range in train (widen its shifted_range)`;
    }
  }
}

function* checkTrap(manifold: Manifold, { columns, verdicts, rows }: Split): Generator<string> {
  const { stable, active } = verdicts;
  const guesses: [string, Float64Array][] = [
    ...Object.entries(columns),
    ["row order", Float64Array.from(stable, (_, row) => row)],
    ["odd and even rows", Float64Array.from(stable, (_, row) => row % 2)],
  ];
  for (const [name, values] of guesses) {
    yield* within(bestCutAccuracy(values, stable), 0, 0.6, `the accuracy of ${name} alone`);
  }
  const counts = new Int32Array(2 * manifold.surfaces.length);
  for (let row = 0; row < rows; row++) counts[2 * active[row] + stable[row]]++;
  const majorities = manifold.surfaces.map((_, at) => Math.max(counts[2 * at], counts[2 * at + 1]));
  const hinted = majorities.reduce((total, count) => total + count) / rows;
  yield* within(hinted, 0, 0.6, "the accuracy of regime_hint alone");
}

function* within(share: number, least: number, most: number, what: string): Generator<string> {
  if (share < least) yield `${what} is ${formatPercent(share)}, under ${formatPercent(least)}`;
  if (share > most) yield `${what} is ${formatPercent(share)}, over ${formatPercent(most)}`;
}

/** The accuracy of the best rule "stable on one side of a threshold". */
function bestCutAccuracy(values: Float64Array, labels: Uint8Array): number {
  const [zeros, ones] = [0, 1].map((label) =>
    values.filter((_, row) => labels[row] === label).sort(),
  );
  let best = 0;
  for (let zero = 0, one = 0; zero < zeros.length || one < ones.length; ) {
    const cut = Math.min(zeros[zero] ?? Infinity, ones[one] ?? Infinity);
    while (zeros[zero] === cut) zero++;
    while (ones[one] === cut) one++;
    const right = zero + ones.length - one;
    best = Math.max(best, right, values.length - right);
  }
  return best / values.length;
}
