// From a model's outputs, rows × classes, back to classes.

/** The class with the largest logit; the first on a tie. */
export function bestClass(logits: Float32Array, row: number, classes: number): number {
  const start = row * classes;
  let best = 0;
  for (let other = 1; other < classes; other++) {
    if (logits[start + other] > logits[start + best]) best = other;
  }
  return best;
}

export function softmaxRows(logits: Float32Array, classes: number): Float32Array {
  const probabilities = new Float32Array(logits.length);
  for (let start = 0; start < logits.length; start += classes) {
    const end = start + classes;
    const largest = logits[start + bestClass(logits, start / classes, classes)];
    let total = 0;
    for (let at = start; at < end; at++) total += Math.exp(logits[at] - largest);
    for (let at = start; at < end; at++) probabilities[at] = Math.exp(logits[at] - largest) / total;
  }
  return probabilities;
}
