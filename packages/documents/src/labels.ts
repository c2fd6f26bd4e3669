import type { LabelSummary } from "@evaltrap/experiments";
import { formatNumber, formatPercent, type Warning } from "@evaltrap/outcomes";
import { type Blocks, figure, heading, paragraph, strong, table } from "@evaltrap/report";
import { inputSection } from "./findings.ts";

const MOST_CLASSES = 20;
const MOST_SUSPECTS = 5;

const MEANINGS: Record<LabelSummary["method"], string> = {
  "held-out":
    "A score estimates the chance that the label is wrong, from models that never saw the row.",
  "logged-logits":
    "A score ranks the row by its mean margin in the logged logits; it is not a probability.",
};

/** The report of a search for wrong labels: counts by class, the data map and the first suspects. */
export function labelsDocument(
  tableName: string,
  summary: LabelSummary,
  warnings: readonly Warning[],
  dataMap: { svg: string; isSampled: boolean },
): Blocks {
  const caption = [
    "Confidence is the mean probability that the model gave a row's label during training, ",
    "and variability its standard deviation. Wrong labels gather at the bottom.",
    dataMap.isSampled && " Of a large group, an even sample is drawn.",
  ];
  return [
    heading(1, `Labels of ${tableName}`),
    paragraph(
      strong(headline(summary)),
      ` ${MEANINGS[summary.method]} A flag is a reason to read the row, not to change it unread.`,
    ),
    inputSection(warnings),
    heading(2, "By class"),
    classTable(summary.classes),
    heading(2, "How the rows were learnt"),
    figure(dataMap.svg, caption),
    summary.flagged > 0 && [heading(2, "Most suspect"), suspectTable(summary.suspects)],
  ];
}

export function labelsSummary(summary: LabelSummary): Blocks {
  const { flagged, classes, suspects } = summary;
  const worst = classes.toSorted((a, b) => b.flagged - a.flagged).slice(0, MOST_CLASSES);
  const more = classes.length - worst.length;
  return [
    paragraph(headline(summary)),
    classTable(classes.filter((each) => worst.includes(each))),
    more > 0 && paragraph(`And ${more} more, with no more flags than these.`),
    flagged > 0 && suspectTable(suspects.slice(0, MOST_SUSPECTS)),
  ];
}

function headline({ rows, flagged }: LabelSummary): string {
  return `Flagged ${flagged} of ${rows} labels (${formatPercent(flagged / rows)}) as probably wrong.`;
}

function classTable(classes: LabelSummary["classes"]): Blocks {
  return table(
    ["Class", "Rows", "Flagged", "Share", "Most suggested"],
    classes.map((each) => [
      each.class,
      each.rows,
      each.flagged,
      formatPercent(each.flagged / each.rows),
      each.most_suggested,
    ]),
  );
}

function suspectTable(suspects: LabelSummary["suspects"]): Blocks {
  return table(
    ["Most suspect", "Label", "Suggested", "Score"],
    suspects.map((row) => [row.id, row.label, row.suggested_label, formatNumber(row.score)]),
  );
}
