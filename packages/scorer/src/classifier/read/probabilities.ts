import { listSome, quoted, type Warning } from "@evaltrap/outcomes";
import { OptionNeeded } from "../../checks.ts";
import { sigmoid } from "../../probabilities.ts";
import { rowsNotSummingToOne } from "../classified.ts";

/**
 * A column of probabilities for each of `classes`, from the columns that the file has, by class.
 * Throws unless it is clear what the probability of every class is.
 */
export function completeProbabilities(
  file: string,
  given: ReadonlyMap<string, Float64Array>,
  classes: readonly string[],
  { truthClasses, logits = false }: { truthClasses: readonly string[]; logits?: boolean },
): { probabilities: Float64Array[]; warnings: Warning[] } {
  const names = [...given.keys()];
  const values = [...given.values()];
  if (values.length === 1 && classes.length === 2) {
    const own = logits ? values[0].map(sigmoid) : values[0];
    const other = logits ? values[0].map((logit) => sigmoid(-logit)) : own.map((each) => 1 - each);
    return { probabilities: classes.map((name) => (given.has(name) ? own : other)), warnings: [] };
  }
  const columns = logits ? softmax(values) : values;
  const lacking = classes.filter((name) => !given.has(name));
  const probabilities = classes.map(
    (name) => columns[names.indexOf(name)] ?? new Float64Array(columns[0].length),
  );
  if (lacking.length === 0) return { probabilities, warnings: [] };

  const problem = `${file} has probabilities for ${listSome(names.map(quoted))}, and none for ${listSome(lacking.map(quoted))}.`;
  // A model that never saw a class has no column for it. Any other gap may be a mix-up of names.
  const isUnseen =
    values.length > 1 &&
    names.every((name) => truthClasses.includes(name)) &&
    rowsNotSummingToOne(columns).length === 0;
  if (!isUnseen) throw new OptionNeeded("unmatched-probabilities", problem, "probabilities");
  const message = `${problem} As the others sum to 1, the missing ones were taken as 0.`;
  return { probabilities, warnings: [{ code: "class-without-probability", message }] };
}

function softmax(logits: readonly Float64Array[]): Float64Array[] {
  const probabilities = logits.map(({ length }) => new Float64Array(length));
  for (let row = 0; row < logits[0].length; row++) {
    let [largest, total] = [-Infinity, 0];
    for (const column of logits) largest = Math.max(largest, column[row]);
    for (let index = 0; index < logits.length; index++) {
      probabilities[index][row] = Math.exp(logits[index][row] - largest);
      total += probabilities[index][row];
    }
    for (const column of probabilities) column[row] /= total;
  }
  return probabilities;
}
