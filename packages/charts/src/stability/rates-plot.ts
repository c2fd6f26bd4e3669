import type { ScoredSplit } from "@evaltrap/documents";
import * as Plot from "@observablehq/plot";
import { PALETTE } from "../palette.ts";
import { drawSvg } from "../svg.ts";

/** Each predictor's error rates with their 95% intervals, in one panel per split. */
export function ratesPlot(splits: readonly ScoredSplit[]): string {
  const series = [
    {
      rate: "false_rescue_rate",
      label: "false rescue",
      colour: PALETTE.vermilion,
      symbol: "triangle",
      dy: -10,
    },
    {
      rate: "missed_collapse_rate",
      label: "missed collapse",
      colour: PALETTE.purple,
      symbol: "diamond",
      dy: 0,
    },
    {
      rate: "false_collapse_rate",
      label: "false collapse",
      colour: PALETTE.blue,
      symbol: "square",
      dy: 10,
    },
  ] as const;
  const marks = series.flatMap(({ rate, colour, symbol, dy }) => {
    const points = splits.flatMap(({ split, predictors }) =>
      predictors.map(({ name, score }) => {
        const [low, high] = score.intervals[rate] ?? [];
        return { split, name, rate: score[rate], low, high };
      }),
    );
    const place = { fx: "split", y: "name", dy };
    return [
      Plot.ruleY(points, { ...place, x1: "low", x2: "high", stroke: colour, strokeWidth: 2 }),
      Plot.dot(points, { ...place, x: "rate", r: 3.5, symbol, fill: colour }),
    ];
  });
  const names = splits[0].predictors.map(({ name }) => name);
  return drawSvg({
    title: "Error rates, by predictor and split",
    legend: series,
    plot: {
      width: 960,
      height: 70 + 50 * names.length,
      marginLeft: 116,
      marginTop: 30,
      marginBottom: 30,
      fx: { domain: splits.map(({ split }) => split), label: null, padding: 0.12 },
      x: {
        domain: [0, 1],
        ticks: [0, 0.5, 1],
        tickFormat: "%",
        label: null,
        grid: true,
        inset: 14,
      },
      y: { domain: names, label: null, tickSize: 0 },
      marks: [Plot.frame({ stroke: PALETTE.grey }), ...marks],
    },
  });
}
