import type { Interval } from "@evaltrap/numerics";
import { formatInterval, formatNumber, formatPercent } from "@evaltrap/outcomes";
import { type Blocks, lines } from "@evaltrap/report";
import { FIGURES, parseFigure } from "../../classifier/figures/names.ts";
import { type FigureGate, SLICES } from "../../classifier/gates.ts";
import type { ClassifierSettings } from "../../classifier/score.ts";
import type { Condition } from "../../classifier/slices/conditions.ts";
import type { Slice } from "../../classifier/slices/find.ts";
import { gateSentence } from "../wording.ts";

/** Such as `macro F1` or `recall of spam`. */
export function figureTitle(figure: string): string {
  const { name, class: className } = parseFigure(figure);
  return className === undefined ? FIGURES[name].title : `${FIGURES[name].title} of ${className}`;
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

export function formatFigure(figure: string, value: number | null): string {
  return FIGURES[parseFigure(figure).name].isPercent ? formatPercent(value) : formatNumber(value);
}

export function figureInterval(figure: string, interval: Interval | null): string {
  return formatInterval(interval, (end) => formatFigure(figure, end));
}

/** Such as `site = east and age > 65`. */
export function sliceName({ conditions }: Slice): string {
  const describe = ({ column, operator, value }: Condition): string =>
    operator === "missing" ? `${column} is empty` : `${column} ${operator} ${value}`;
  return conditions.map(describe).join(" and ");
}

/** Such as `site = east and age > 65: 48% wrong where it expects 17%`. */
export function sliceSentence(slice: Slice, hasProbabilities: boolean): string {
  const decimals = slice.error_rate < 0.1 ? 1 : 0;
  const [found, expected] = [slice.error_rate, slice.expected_error_rate].map((rate) =>
    formatPercent(rate, decimals),
  );
  const against = hasProbabilities
    ? ` where it expects ${expected}`
    : `, against ${expected} elsewhere`;
  return `${sliceName(slice)}: ${found} wrong${against}`;
}

export function describeFigureGate(gate: FigureGate): string {
  const { figure, limit, value, reason } = gate;
  const isCount = figure === SLICES;
  const subject = isCount ? "the number of weak slices" : figureTitle(figure);
  const isPercent = !isCount && FIGURES[parseFigure(figure).name].isPercent;
  // More digits than elsewhere, or a near miss would look like a pass.
  const format = (number: number): string =>
    isPercent ? `${Number((100 * number).toPrecision(6))}%` : `${Number(number.toPrecision(6))}`;
  const found = value === null ? `undefined, as ${reason}` : format(value);
  return gateSentence(gate, subject, found, format(limit));
}

export function classifierSettingsLines(
  { label, id, cluster, clusters, threshold }: ClassifierSettings,
  positive: string | null,
): Blocks {
  const settings = [
    `label ${label}`,
    `rows matched by ${id ?? "position"}`,
    positive !== null && `positive class ${positive}`,
    threshold !== null && `threshold ${threshold}`,
    cluster !== null && `${clusters} clusters by ${cluster}`,
  ];
  return lines([`Settings: ${settings.filter(Boolean).join(", ")}.`]);
}
