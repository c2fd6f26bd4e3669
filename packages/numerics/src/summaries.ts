export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

/** NaN for no values. */
export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** Quantiles by linear interpolation between order statistics, as NumPy's. NaN for no values. */
export function quantiles(values: ArrayLike<number>, probabilities: readonly number[]): number[] {
  const sorted = new Float64Array(values).sort();
  return probabilities.map((probability) => {
    const position = probability * (sorted.length - 1);
    const below = sorted[Math.floor(position)];
    const above = sorted[Math.ceil(position)];
    return below + (above - below) * (position - Math.floor(position));
  });
}

/** Whether the last value is the sum of five or more above it, as in a spreadsheet's total row. */
export function endsInSum(values: Float64Array): boolean {
  let [total, terms] = [0, 0];
  for (let row = 0; row < values.length - 1; row++) {
    total += values[row] || 0;
    if (values[row]) terms++;
  }
  return terms >= 5 && Math.abs(values[values.length - 1] / total - 1) < 0.002;
}
