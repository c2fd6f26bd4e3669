import { type Interval, Z_95 } from "./intervals.ts";

/** McNemar's exact two-sided p-value: twice the smaller tail of a fair coin on the discordant pairs. */
export function mcnemarExactP(onlyFirst: number, onlySecond: number): number {
  const tosses = onlyFirst + onlySecond;
  const fewer = Math.min(onlyFirst, onlySecond);
  // The tail is its largest term, C(n, k) / 2ⁿ, times the sum of the terms relative to that.
  let logLargest = -tosses * Math.LN2;
  let relativeSum = 1;
  for (let heads = 1; heads <= fewer; heads++) {
    const growth = (tosses - heads + 1) / heads;
    logLargest += Math.log(growth);
    relativeSum = 1 + relativeSum / growth;
  }
  return tosses - 2 * fewer <= 1 ? 1 : Math.min(1, 2 * Math.exp(logLargest) * relativeSum);
}

/** Tango's 95% score interval for the first proportion minus the second, on the same `pairs`. */
export function tangoInterval(onlyFirst: number, onlySecond: number, pairs: number): Interval {
  const isPlausible = (difference: number): boolean => {
    // The maximum-likelihood share of second-only pairs, given this difference, is the root of a
    // quadratic.
    const linear = (2 * pairs - onlyFirst + onlySecond) * difference - onlyFirst - onlySecond;
    const spread = difference * (1 - difference);
    const root = Math.sqrt(Math.max(0, linear ** 2 + 8 * pairs * onlySecond * spread));
    const variance = pairs * ((root - linear) / (2 * pairs) + spread);
    return (onlyFirst - onlySecond - pairs * difference) ** 2 <= Z_95 ** 2 * variance;
  };
  const endTowards = (limit: number): number => {
    let [inside, outside] = [(onlyFirst - onlySecond) / pairs, limit];
    for (let halving = 0; halving < 60; halving++) {
      const middle = (inside + outside) / 2;
      if (isPlausible(middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  };
  return [endTowards(-1), endTowards(1)];
}

/** Holm's step-down adjustment of p-values, which controls the family-wise error rate. */
export function holmAdjust(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let highest = 0;
  [...pValues.keys()]
    .sort((a, b) => pValues[a] - pValues[b])
    .forEach((test, rank) => {
      highest = Math.max(highest, (pValues.length - rank) * pValues[test]);
      adjusted[test] = Math.min(1, highest);
    });
  return adjusted;
}
