import { bestClass, countClasses } from "@evaltrap/features";
import { formatPercent, type Warning } from "@evaltrap/outcomes";
import { inferTrueClasses, type NoiseFit, type NoiseFitOptions } from "./noise-model.ts";
import { isFlagged, type LabelVerdicts, likeliestOtherClasses } from "./verdicts.ts";

/** Flagging more than this share of the rows needs the conservative fit. */
const MOST_FLAGGED_SHARE = 0.25;

/** Held-out logits, the noise model that was fitted to them, and each label's chance of being wrong. */
export interface ScoredLogits extends NoiseFit {
  logits: Float32Array;
  score: Float64Array;
}

export function scoreLogits(
  logits: Float32Array,
  labels: Int32Array,
  options: NoiseFitOptions,
): ScoredLogits {
  const fit = inferTrueClasses(logits, labels, options);
  return { logits, ...fit, score: chancesOfError(fit.posterior, labels) };
}

/** Whether overlap of the classes may have been taken for wrong labels. */
export function needsConservativeFit(scored: ScoredLogits, labels: Int32Array): boolean {
  const flagsTooMany = scored.score.filter(isFlagged).length > MOST_FLAGGED_SHARE * labels.length;
  return flagsTooMany || weakModelWarnings(scored, labels).length > 0;
}

export function verdictsOf(
  scored: ScoredLogits,
  labels: Int32Array,
): Pick<LabelVerdicts, "score" | "rival" | "warnings"> {
  return {
    score: scored.score,
    rival: likeliestOtherClasses(scored.posterior, labels),
    warnings: weakModelWarnings(scored, labels),
  };
}

/** The posterior of the other classes, summed. Taking 1 − p instead would round small ones to 0. */
function chancesOfError(posterior: Float32Array, labels: Int32Array): Float64Array {
  const classes = posterior.length / labels.length;
  return Float64Array.from(labels, (label, row) => {
    const own = posterior.subarray(row * classes, (row + 1) * classes);
    return Math.min(
      1,
      own.reduce((total, p, index) => (index === label ? total : total + p), 0),
    );
  });
}

/** Warns if, on unflagged rows, the models make a third or more of the errors that guessing makes. */
function weakModelWarnings({ logits, score }: ScoredLogits, labels: Int32Array): Warning[] {
  const classes = logits.length / labels.length;
  const kept = labels.map((_, row) => row).filter((row) => !isFlagged(score[row]));
  const missed = kept.filter((row) => bestClass(logits, row, classes) !== labels[row]).length;
  const counts = countClasses(
    kept.map((row) => labels[row]),
    classes,
  );
  const missedByGuessing = kept.length - Math.max(...counts);
  if (missed < missedByGuessing / 3) return [];
  const [share, guessing] = [missed, missedByGuessing].map((count) =>
    formatPercent(count / kept.length),
  );
  const message = `The features say little about the label: held-out models miss ${share} of the unflagged rows, and guessing the commonest class misses ${guessing}. A wrong label cannot be told from a hard row here, so rely neither on the flags nor on their absence.`;
  return [{ code: "weak-model", message }];
}
