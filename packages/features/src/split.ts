import type { Random } from "@evaltrap/numerics";
import { countClasses, type Labelling } from "./classes.ts";

/** Holds out `share` of each class, but never its last row. Both parts keep the table's order. */
export function stratifiedSplit(
  { classes, labels, rows }: Labelling,
  share: number,
  random: Random,
): { training: Int32Array; validation: Int32Array } {
  const wanted = countClasses(labels, classes.length).map((count) =>
    Math.min(count - 1, Math.round(share * count)),
  );
  const isHeldOut = new Uint8Array(labels.length);
  for (const place of random.permutation(rows.length)) {
    const row = rows[place];
    if (wanted[labels[row]]-- > 0) isHeldOut[row] = 1;
  }
  return {
    training: rows.filter((row) => !isHeldOut[row]),
    validation: rows.filter((row) => isHeldOut[row]),
  };
}
