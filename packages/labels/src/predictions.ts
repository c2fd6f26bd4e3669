import { countClasses, FEWEST_CLASS_ROWS } from "@evaltrap/features";

/** A class is learnt if its probability is this many standard errors higher on its own rows. */
const LEAST_Z = 2.5;
/** It must also be predicted for this share of them, or all its rows would be flagged. */
const LEAST_RECALL = 0.05;

/** What held-out probabilities say of each row's label. */
export interface Predictions {
  /** The probability of the label, and of the likeliest class. They differ on a miss. */
  own: Float64Array;
  confidence: Float64Array;
  /** The likeliest other class. */
  rival: Int32Array;
  /** By class: its rows, and whether their labels can be judged. */
  counts: number[];
  states: ("judged" | "rare" | "unlearnt" | "reversed")[];
  /** The rows of the judged classes. */
  judged: Int32Array;
}

/** `probabilities` is rows × classes. */
export function predictionsOf(probabilities: ArrayLike<number>, labels: Int32Array): Predictions {
  const rows = labels.length;
  const classes = probabilities.length / rows;
  const [own, confidence] = [0, 0].map(() => new Float64Array(rows));
  const rival = new Int32Array(rows);
  const [sums, squares, ownSums, hits] = [0, 0, 0, 0].map(() => new Float64Array(classes));
  for (let row = 0; row < rows; row++) {
    const label = labels[row];
    let highest = -1;
    for (let index = 0; index < classes; index++) {
      const probability = probabilities[row * classes + index];
      sums[index] += probability;
      squares[index] += probability * probability;
      if (index === label) own[row] = probability;
      else if (probability > highest) {
        highest = probability;
        rival[row] = index;
      }
    }
    confidence[row] = Math.max(own[row], highest);
    ownSums[label] += own[row];
    if (own[row] >= highest) hits[label]++;
  }
  const counts = countClasses(labels, classes);
  const states = counts.map((count, index) => {
    if (count < FEWEST_CLASS_ROWS) return "rare";
    // The sum of `count` of the column's values, against its distribution when they are drawn at random.
    const mean = sums[index] / rows;
    const variance = ((squares[index] / rows - mean ** 2) * count * (rows - count)) / (rows - 1);
    const z = variance > 1e-9 ? (ownSums[index] - count * mean) / Math.sqrt(variance) : 0;
    if (z < -2 * LEAST_Z && hits[index] < LEAST_RECALL * count) return "reversed";
    return z > LEAST_Z && hits[index] >= LEAST_RECALL * count ? "judged" : "unlearnt";
  });
  const judged = new Int32Array(rows);
  let kept = 0;
  for (let row = 0; row < rows; row++) if (states[labels[row]] === "judged") judged[kept++] = row;
  return { own, confidence, rival, counts, states, judged: judged.subarray(0, kept) };
}
