import { countClasses } from "@evaltrap/features";
import { createRandom, orderOf } from "@evaltrap/numerics";
import { trackDynamics } from "./dynamics.ts";
import {
  needsConservativeFit,
  type ScoredLogits,
  scoreLogits,
  verdictsOf,
} from "./error-scores.ts";
import { type CrossValidation, heldOutLogits } from "./held-out.ts";
import { describeRows, type Labelled } from "./labelled.ts";
import type { Learner } from "./learner.ts";
import { isFlagged, type LabelVerdicts, scoreOfMargin } from "./verdicts.ts";

/**
 * Judges every label by three rounds of five-fold cross-validation. The learner is fitted 15 times,
 * and 5 more where the classes overlap.
 */
export async function judgeWithLearner(
  labelled: Labelled,
  learner: Learner,
  { seed = 0 }: { seed?: number } = {},
): Promise<LabelVerdicts> {
  const described = describeRows(labelled);
  const { labels } = described;
  const random = createRandom(seed, "label search");
  const { monitor, read } = trackDynamics(labels.length);
  let step = 0;
  await learner.track?.((ids, logits) => {
    monitor.observe({ step: ++step, ids, labels: ids.map((row) => labels[row]), logits });
  }, random);
  const dynamics = read();

  const validation = { learner, labels, classes: labelled.classes.length, random };
  const sample = random.permutation(labels.length);
  const score = (logits: Float32Array, isConservative = false): ScoredLogits =>
    scoreLogits(logits, labels, { sample, isConservative });
  let best = await threeRounds(validation, dynamics.aum.map(scoreOfMargin), score);
  if (needsConservativeFit(best, labels)) {
    // Where classes overlap, regularised models that are fitted to every row often predict better.
    const everyRow = new Uint8Array(labels.length).fill(1);
    const other = score(await heldOutLogits(validation, everyRow, true));
    best = score((other.logLikelihood > best.logLikelihood ? other : best).logits, true);
  }
  return { ...described, ...dynamics, ...verdictsOf(best, labels) };
}

/**
 * Each round fits its models without the rows that the round before flagged. The first only improves
 * on `initialScore`. The result is from the mean logits of the other two.
 */
async function threeRounds(
  validation: CrossValidation,
  initialScore: Float64Array,
  score: (logits: Float32Array) => ScoredLogits,
): Promise<ScoredLogits> {
  const round = (previous: Float64Array): Promise<Float32Array> =>
    heldOutLogits(validation, trustedRows(previous, validation.labels, validation.classes));
  const first = score(await round(initialScore));
  const second = score(await round(first.score));
  const third = await round(second.score);
  return score(third.map((logit, at) => (logit + second.logits[at]) / 2));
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
