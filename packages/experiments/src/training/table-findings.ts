import type { RunFinding } from "@evaltrap/diagnostics";
import { type Encoding, widthOf } from "@evaltrap/features";
import { formatPercent, quoted } from "@evaltrap/outcomes";

/**
 * The monitor numbers classes and features, and its advice is for people who write their own loop.
 * This words a finding from its fields, with the table's names and advice that suits a table.
 */
export function inTableTerms(finding: RunFinding, encoding: Encoding): RunFinding {
  return { ...finding, ...wordingOf(finding, encoding) };
}

function wordingOf(
  { code, value, majority, features, cause, signals }: RunFinding,
  encoding: Encoding,
): Partial<Pick<RunFinding, "message" | "advice">> {
  if (code === "not-measured") {
    return {
      advice: signals?.includes("activations")
        ? "It needs a model with a hidden activation function."
        : "It needs batches of two or more rows.",
    };
  }
  if (majority && value !== null) {
    return {
      message: `Class ${quoted(encoding.classes[majority.label])} fills ${formatPercent(value)} of a batch of ${majority.rows} labels.`,
      advice:
        "Judge by the report's result for each class, not by accuracy, and add rows of the rarer ones.",
    };
  }
  if (features && value !== null) {
    const columns = encoding.features.flatMap((each) =>
      new Array<string>(widthOf([each])).fill(quoted(each.column)),
    );
    return {
      message: `The values of column ${columns[features.largest]} are ${Number(value.toPrecision(3))} times as large as those of column ${columns[features.smallest]}.`,
    };
  }
  if (cause === "low-margins") {
    return {
      advice:
        "Read the rows that the report lists, or search the table for wrong labels. If their labels are right, the classes overlap or the model is still learning.",
    };
  }
  if (cause === "unpredictable") {
    return {
      advice: `Check that column ${quoted(encoding.label)} was sorted and joined together with the others. If it was, the features say little about it, or the model has learnt nothing yet.`,
    };
  }
  return {};
}
