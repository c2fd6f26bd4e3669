import { createRandom } from "@evaltrap/numerics";

/** A calibrated model of two classes that is unsure near x = 0, and is also wrong where `isSpoilt`. */
export function drawTable(seed: number, rows: number, isSpoilt = (_: Row) => false, sharpness = 1) {
  const random = createRandom(seed, "classifier test");
  const truth = [];
  const predictions = [];
  for (let at = 0; at < rows; at++) {
    const site = ["north", "east", "south", "west"][random.integer(4)];
    const row = { id: `r${at}`, site, age: 18 + random.integer(60), x: random.normal() };
    const logit = 3.4 * row.x;
    const isYes = random.uniform() < 1 / (1 + Math.exp(-logit));
    const isWrong = isSpoilt(row) && random.uniform() < 0.5;
    truth.push({ ...row, y: (isWrong ? logit < 0 : isYes) ? "yes" : "no" });
    predictions.push({ id: row.id, probability_yes: 1 / (1 + Math.exp(-sharpness * logit)) });
  }
  return { truth, predictions };
}

type Row = { site: string; age: number; x: number };

export const shuffled = <Item>(items: Item[], seed: number) =>
  Array.from(createRandom(seed).permutation(items.length), (at) => items[at]);
