/**
 * A figure with what its uncertainty is computed from. A row's influence is the derivative of the
 * figure by that row's weight. The sum of the squared influences estimates the figure's variance
 * (the infinitesimal jackknife), in one pass where a bootstrap needs thousands.
 */
export interface Statistic {
  value: number;
  /** The most that the figure can be. The least is always 0. */
  maximum: number;
  /** Adds `weight` times each row's influence to `totals`. */
  addInfluence(totals: Float64Array, weight: number): void;
  /** The figure moves as a mean over this many rows would, when a row of its rarest class changes. */
  rows: number;
  /** How far below, and how far above, the figure a row's own contribution can lie. */
  reach: readonly [down: number, up: number];
  /** Whether it depends on the confusion matrix alone. */
  isCount?: boolean;
  /** Whether it depends on the order of the probabilities alone. */
  isRank?: boolean;
  /** Given if it is a proportion, or an increasing function of one. */
  proportion?: { successes: number; trials: number; toFigure(share: number): number };
  /** How much a sample of this size overstates it. */
  bias?: number;
  /** Variance that the influences cannot show, as that of a class with one row. */
  hiddenVariance?: number;
}

/** A statistic, or the reason why it is undefined. */
export type Measured = Statistic | string;

export function isDefined(measured: Measured): measured is Statistic {
  return typeof measured !== "string";
}

/** The unweighted mean of statistics, one for each class. */
export function meanOf(parts: readonly Statistic[]): Statistic {
  const count = parts.length;
  const total = (part: (each: Statistic) => number): number =>
    parts.reduce((sum, each) => sum + part(each), 0);
  const rows = Math.min(...parts.map((part) => part.rows));
  const reach = (side: 0 | 1): number =>
    rows * Math.max(...parts.map((part) => part.reach[side] / part.rows));
  return {
    value: total((part) => part.value) / count,
    maximum: 1,
    addInfluence(totals, weight) {
      for (const part of parts) part.addInfluence(totals, weight / count);
    },
    rows: rows * count,
    isRank: parts[0].isRank,
    reach: [reach(0), reach(1)],
    bias: total((part) => part.bias ?? 0) / count,
    hiddenVariance: total((part) => part.hiddenVariance ?? 0) / count ** 2,
  };
}

/** Bessel's correction, for influences that were centred on a mean of `rows` rows. */
export function besselFactor(rows: number): number {
  return rows > 1 ? Math.sqrt(rows / (rows - 1)) : 1;
}

/** A mean of one row has no spread, so it gets the largest variance that a share can have. */
export function varianceOfOneRow(rows: number): number {
  return rows === 1 ? 0.25 : 0;
}
