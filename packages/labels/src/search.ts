import { countClasses, softmaxRows } from "@evaltrap/features";
import { createRandom, orderOf } from "@evaltrap/numerics";
import { tally, withCertainty } from "./certainty.ts";
import { trackDynamics } from "./dynamics.ts";
import { type CrossValidation, heldOutLogits } from "./held-out.ts";
import { describeRows, type Labelled } from "./labelled.ts";
import type { Learner } from "./learner.ts";
import { chancesOfError, inferTrueClasses } from "./noise-model.ts";
import { scoreByOwnProbability } from "./own-probability.ts";
import { type Predictions, predictionsOf } from "./predictions.ts";
import { isFlagged, type LabelVerdicts, likeliestOtherClasses, scoreOfMargin } from "./verdicts.ts";

interface Scored {
  score: Float64Array;
  rival: Int32Array;
  predictions: Predictions;
}

/**
 * Judges every label by three rounds of five-fold cross-validation. The learner is fitted 15 times,
 * and 10 more where the classes overlap.
 */
export async function judgeWithLearner(
  labelled: Labelled,
  learner: Learner,
  { seed = 0 }: { seed?: number } = {},
): Promise<LabelVerdicts> {
  const described = describeRows(labelled);
  const { labels, classes } = described;
  const random = createRandom(seed, "label search");
  const { monitor, read } = trackDynamics(labels.length);
  let step = 0;
  await learner.track?.((ids, logits) => {
    monitor.observe({ step: ++step, ids, labels: ids.map((row) => labels[row]), logits });
  }, random);
  const dynamics = read();

  const validation = { learner, labels, classes: classes.length, random };
  let best = await withoutSuspects(validation, dynamics.aum.map(scoreOfMargin));
  if (tally(best.score, best.predictions).overlaps) best = await withEveryRow(validation);
  return {
    ...described,
    ...dynamics,
    rival: best.rival,
    ...withCertainty(best.score, best.predictions, classes),
  };
}

/**
 * Each round fits its models without the rows that the round before flagged. The first only improves
 * on `initialScore`. The result is the noise model's, for the mean logits of the other two.
 */
async function withoutSuspects(
  validation: CrossValidation,
  initialScore: Float64Array,
): Promise<Scored> {
  const { labels, classes, random } = validation;
  const sample = random.permutation(labels.length);
  const posteriorOf = (logits: Float32Array): Float32Array =>
    inferTrueClasses(logits, labels, sample).posterior;
  const round = (score: Float64Array): Promise<Float32Array> =>
    heldOutLogits(validation, trustedRows(score, labels, classes));
  const first = await round(initialScore);
  const second = await round(chancesOfError(posteriorOf(first), labels));
  const third = await round(chancesOfError(posteriorOf(second), labels));
  const logits = third.map((logit, at) => (logit + second[at]) / 2);
  const posterior = posteriorOf(logits);
  return {
    score: chancesOfError(posterior, labels),
    rival: likeliestOtherClasses(posterior, labels),
    predictions: predictionsOf(softmaxRows(logits, classes), labels),
  };
}

/**
 * Where classes overlap, leaving suspects out removes hard rows, and the noise model cannot be fitted.
 * This fits plain and regularised models to every row, and takes the blend with the lowest log loss.
 */
async function withEveryRow(validation: CrossValidation): Promise<Scored> {
  const { labels, classes } = validation;
  const everyRow = new Uint8Array(labels.length).fill(1);
  const plain = softmaxRows(await heldOutLogits(validation, everyRow), classes);
  const regularised = softmaxRows(await heldOutLogits(validation, everyRow, true), classes);
  const blends = [0, 0.25, 0.5, 0.75, 1].map((share) => {
    const predictions = predictionsOf(
      plain.map((p, at) => p + share * (regularised[at] - p)),
      labels,
    );
    return { predictions, loss: predictions.own.reduce((total, p) => total - Math.log(p), 0) };
  });
  const { predictions } = blends.reduce((one, other) => (other.loss < one.loss ? other : one));
  return { score: scoreByOwnProbability(predictions), rival: predictions.rival, predictions };
}

/** The unflagged rows. The less suspect half of each class always stays, so that no class is lost. */
function trustedRows(score: Float64Array, labels: Int32Array, classes: number): Uint8Array {
  const wanted = countClasses(labels, classes).map((count) => count / 2);
  const isTrusted = new Uint8Array(labels.length);
  for (const row of orderOf(score)) {
    isTrusted[row] = Number(wanted[labels[row]]-- > 0 || !isFlagged(score[row]));
  }
  return isTrusted;
}
