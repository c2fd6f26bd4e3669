// Simulated classifiers whose true figures are known from a very large sample.

import type { Random } from "@evaltrap/numerics";

export interface Population {
  /** The share of each class. */
  priors: readonly number[];
  /** How many standard deviations the true class's evidence stands above the others'. */
  signal: number;
  /** The factor on the calibrated logits: above 1 the model is overconfident. */
  sharpness?: number;
  /** The share of rows whose label is drawn anew, which makes confident mistakes. */
  labelNoise?: number;
  /** Rows come in clusters of this size that share their label and half of their noise. */
  clusterSize?: number;
}

export type Columns = Record<string, (string | number)[]>;

export function drawClass(shares: readonly number[], random: Random): number {
  let rest = random.uniform();
  const index = shares.findIndex((share) => {
    rest -= share;
    return rest < 0;
  });
  return index < 0 ? shares.length - 1 : index;
}

export function softmax(logits: readonly number[]): number[] {
  const largest = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - largest));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** A truth, and a model for each of `strengths`, which scale the signal. Half of the models' noise is shared. */
export function drawModels(
  { priors, signal, sharpness = 1, labelNoise = 0, clusterSize = 1 }: Population,
  strengths: readonly number[],
  rows: number,
  random: Random,
): { truth: Columns; models: Columns[] } {
  const truth: Columns = { label: [], cluster: [] };
  const columns = strengths.map(() => priors.map((): number[] => []));
  const noise = (): number[] => priors.map(() => random.normal());
  for (let first = 0; first < rows; first += clusterSize) {
    const label = drawClass(priors, random);
    const [ofCluster, ofModels] = [noise(), strengths.map(noise)];
    for (let row = first; row < first + clusterSize; row++) {
      truth.label.push(random.uniform() < labelNoise ? drawClass(priors, random) : label);
      truth.cluster.push(first);
      const ofRow = noise();
      for (const [model, strength] of strengths.entries()) {
        const own = noise();
        const logits = priors.map((prior, index) => {
          const error = (ofCluster[index] + ofModels[model][index] + ofRow[index] + own[index]) / 2;
          const evidence = (index === label ? signal * strength : 0) + error;
          return sharpness * (signal * strength * evidence + Math.log(prior));
        });
        for (const [index, probability] of softmax(logits).entries())
          columns[model][index].push(probability);
      }
    }
  }
  const models = columns.map((own) =>
    Object.fromEntries(own.map((values, index) => [`probability_${index}`, values])),
  );
  return { truth, models };
}
