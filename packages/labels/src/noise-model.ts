import { softmaxRows } from "@evaltrap/features";

// The model of label noise. A row's true class c has probability softmax(s·z)_c, where z is its
// held-out logits and s an inverse temperature. A row of true class c is given the label y with
// probability T[c, y], the transition matrix. Both are fitted by maximum likelihood: s over a grid,
// and T by expectation-maximisation (Dawid and Skene 1979). Clean labels give a T near the
// identity, so a row that the models merely misclassify is not flagged.

const INVERSE_TEMPERATURES = [0.02, 0.05, 0.1, 0.18, 0.25, 0.35, 0.5, 0.7, 1, 1.4, 2, 2.8];
const ITERATIONS = 25;
/** The weight, in rows, of a Dirichlet prior that shrinks each row of T towards uniform errors. */
const PRIOR_ROWS = 10;
/** The fit reads a sample of at most this many rows × classes. */
const MOST_NUMBERS_FITTED = 100_000;

interface NoiseFit {
  /** Rows × classes: the probability of each true class, given a row's logits and its label. */
  posterior: Float32Array;
  logLikelihood: number;
}

/** `sample` holds the rows in random order. The first of them are fitted. */
export function inferTrueClasses(
  logits: Float32Array,
  labels: Int32Array,
  sample: Int32Array,
): NoiseFit {
  const classes = logits.length / labels.length;
  const rows = sample.subarray(0, Math.max(20 * classes, MOST_NUMBERS_FITTED / classes));
  const sampleLogits = new Float32Array(rows.length * classes);
  for (const [place, row] of rows.entries()) {
    sampleLogits.set(logits.subarray(row * classes, (row + 1) * classes), place * classes);
  }
  const sampleLabels = rows.map((row) => labels[row]);
  const tempered = (values: Float32Array, inverseTemperature: number): Float32Array =>
    softmaxRows(
      values.map((logit) => inverseTemperature * logit),
      classes,
    );
  const fits = INVERSE_TEMPERATURES.map((inverseTemperature) => ({
    inverseTemperature,
    ...fitTransitions(tempered(sampleLogits, inverseTemperature), sampleLabels, classes),
  }));
  const best = fits.reduce((one, other) => (other.logLikelihood > one.logLikelihood ? other : one));
  return applyBayes(tempered(logits, best.inverseTemperature), labels, best.transitions);
}

/** The posterior of the other classes, summed. Taking 1 − p instead would round small ones to 0. */
export function chancesOfError(posterior: Float32Array, labels: Int32Array): Float64Array {
  const classes = posterior.length / labels.length;
  return Float64Array.from(labels, (label, row) => {
    const own = posterior.subarray(row * classes, (row + 1) * classes);
    return Math.min(
      1,
      own.reduce((total, p, index) => (index === label ? total : total + p), 0),
    );
  });
}

function fitTransitions(
  priors: Float32Array,
  labels: Int32Array,
  classes: number,
): { transitions: Float64Array; logLikelihood: number } {
  let transitions = transitionsFrom(new Float64Array(classes * classes), classes, 0.1);
  let logLikelihood = -Infinity;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const step = applyBayes(priors, labels, transitions);
    const counts = new Float64Array(classes * classes);
    let right = 0;
    for (let row = 0; row < labels.length; row++) {
      right += step.posterior[row * classes + labels[row]];
      for (let truth = 0; truth < classes; truth++) {
        counts[truth * classes + labels[row]] += step.posterior[row * classes + truth];
      }
    }
    // Adding half a row keeps the error rate above 0, where expectation-maximisation would stick.
    transitions = transitionsFrom(counts, classes, 1 - right / (labels.length + 0.5));
    logLikelihood = step.logLikelihood;
  }
  return { transitions, logLikelihood };
}

function transitionsFrom(counts: Float64Array, classes: number, errorRate: number): Float64Array {
  const transitions = new Float64Array(counts.length);
  for (let truth = 0; truth < classes; truth++) {
    const start = truth * classes;
    const total = counts.subarray(start, start + classes).reduce((a, b) => a + b, PRIOR_ROWS);
    for (let label = 0; label < classes; label++) {
      const evenly = label === truth ? 1 - errorRate : errorRate / (classes - 1);
      transitions[start + label] = (counts[start + label] + PRIOR_ROWS * evenly) / total;
    }
  }
  return transitions;
}

/** P(c | row, y) ∝ prior(c) · T[c, y]. */
function applyBayes(priors: Float32Array, labels: Int32Array, transitions: Float64Array): NoiseFit {
  const classes = priors.length / labels.length;
  const posterior = new Float32Array(priors.length);
  let logLikelihood = 0;
  for (let row = 0; row < labels.length; row++) {
    const start = row * classes;
    let evidence = 0;
    for (let truth = 0; truth < classes; truth++) {
      posterior[start + truth] = priors[start + truth] * transitions[truth * classes + labels[row]];
      evidence += posterior[start + truth];
    }
    for (let truth = 0; truth < classes; truth++) posterior[start + truth] /= evidence;
    logLikelihood += Math.log(evidence);
  }
  return { posterior, logLikelihood };
}
