import { type Classified, indicesWhere } from "./classified.ts";

export interface Mistake {
  id: string;
  label: string;
  prediction: string;
  /** The probability of the predicted class, and of the true one. Null without probabilities. */
  confidence: number | null;
  label_probability: number | null;
}

/** The wrong rows, the most confident first; no more than `most` of them. */
export function* mistakes(
  { classes, labels, predicted, probabilities }: Classified,
  idOf: (row: number) => string,
  most: number = Infinity,
): Generator<Mistake> {
  let rows = indicesWhere(labels.length, (row) => labels[row] !== predicted[row]);
  if (probabilities) {
    const confidence = (row: number): number => probabilities[predicted[row]][row];
    // Only those that reach the last place shown need the slow sort with ids.
    const lowest =
      new Float64Array(rows.length)
        .map((_, at) => confidence(rows[at]))
        .sort()
        .at(-most) ?? 0;
    rows = rows
      .filter((row) => confidence(row) >= lowest)
      .sort((a, b) => confidence(b) - confidence(a) || (idOf(a) < idOf(b) ? -1 : 1));
  }
  for (const row of rows.subarray(0, most)) {
    yield {
      id: idOf(row),
      label: classes[labels[row]],
      prediction: classes[predicted[row]],
      confidence: probabilities?.[predicted[row]][row] ?? null,
      label_probability: probabilities?.[labels[row]][row] ?? null,
    };
  }
}
