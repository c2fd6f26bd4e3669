import type { Manifold } from "@evaltrap/manifold";
import type { Random } from "@evaltrap/numerics";
import type { Batch } from "./sampler.ts";
import { SCORE_DECIMALS, type Split, type SplitName } from "./split.ts";

/**
 * The content scores of every 20 rows of one label: r agrees with the label, w disagrees, and m is
 * in the middle. Any threshold among the middle scores is then right on (14 + 1) / 20 = 75% of rows.
 */
const SCORE_PATTERN = "rrwrrrmrwrrrrwrmrrwr";

/** Rejection sampling: keeps random rows until every cell has its quota, in a shuffled order. */
export function drawSplit(
  manifold: Manifold,
  name: SplitName,
  quotas: Int32Array,
  source: { sample: () => Batch; random: Random; onRows?: (rows: number) => void },
): Split {
  const { sample, random, onRows } = source;
  const wanted = quotas.slice();
  const rows = wanted.reduce((total, quota) => total + quota);
  const places = random.permutation(rows);
  const values = manifold.variables.map(() => new Float64Array(rows));
  const scores = new Float64Array(rows);
  const drawScore = scoreDrawer(manifold.spec.high_confidence, random, name === "boundary_trap");
  for (let kept = 0; kept < rows; onRows?.(kept)) {
    const { columns, cells } = sample();
    for (let row = 0; row < cells.length; row++) {
      if (cells[row] < 0 || wanted[cells[row]] === 0) continue;
      wanted[cells[row]]--;
      const place = places[kept++];
      for (let at = 0; at < columns.length; at++) values[at][place] = columns[at][row];
      scores[place] = drawScore(cells[row] % 2);
    }
  }
  const columns = {
    ...Object.fromEntries(manifold.variables.map((variable, index) => [variable, values[index]])),
    content_score: scores,
  };
  return { name, rows, columns, verdicts: manifold.judge(columns) };
}

/** Scores are high from `highConfidence` up, low under 5/8 of it (0.5 by default). */
function scoreDrawer(
  highConfidence: number,
  random: Random,
  isAlwaysHigh: boolean,
): (label: number) => number {
  const scale = Number(`1e${SCORE_DECIMALS}`);
  const high = Math.ceil(Number((highConfidence * scale).toPrecision(15)));
  const middling = Math.floor((high * 5) / 8);
  const between = (from: number, to: number): number => (from + random.integer(to - from)) / scale;
  const drawn = [0, 0];
  return (label) => {
    const kind = SCORE_PATTERN[drawn[label]++ % SCORE_PATTERN.length];
    if (isAlwaysHigh || kind === (label === 1 ? "r" : "w")) return between(high, scale + 1);
    return kind === "m" ? between(middling, high) : between(0, middling);
  };
}
