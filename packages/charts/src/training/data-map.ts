import type { LabelVerdicts } from "@evaltrap/experiments";
import * as Plot from "@observablehq/plot";
import { PALETTE } from "../palette.ts";
import { drawSvg, type LegendEntry, PHONE_WIDTH } from "../svg.ts";

/** Of each kind; more would only hide each other and swell the page. */
const MOST_POINTS = 1500;

/** Each row by confidence and variability (Swayamdipta et al. 2020), with the flagged ones marked. */
export function dataMapPlot({ score, confidence, variability, region }: LabelVerdicts): {
  svg: string;
  isSampled: boolean;
} {
  const entries = Int32Array.from(score.keys());
  const kindOf = (entry: number): string | null => (score[entry] > 0.5 ? "flagged" : region[entry]);
  const kinds: LegendEntry[] = [
    { label: "easy", colour: PALETTE.sky },
    { label: "ambiguous", colour: PALETTE.green, symbol: "triangle" },
    { label: "hard", colour: PALETTE.ink, symbol: "square" },
    { label: "flagged", colour: PALETTE.vermilion, symbol: "times", hollow: true },
  ];
  const groups = kinds.map((kind) => ({
    ...kind,
    members: entries.filter((entry) => kindOf(entry) === kind.label),
  }));
  const marks = groups.map(({ members, colour, symbol, hollow }) => {
    const stride = Math.ceil(members.length / MOST_POINTS);
    const shown = members.filter((_, place) => place % stride === 0);
    const points = Array.from(shown, (entry) => [variability[entry], confidence[entry]]);
    const paint = hollow ? { stroke: colour, strokeWidth: 1.25 } : { fill: colour, opacity: 0.7 };
    return Plot.dot(points, { r: 2.5, symbol, ...paint });
  });
  const axis = { grid: true, labelAnchor: "center", labelArrow: false } as const;
  const svg = drawSvg({
    title: "Data map",
    legend: groups.map((group) => ({
      ...group,
      label: `${group.label} (${group.members.length})`,
    })),
    plot: {
      width: PHONE_WIDTH,
      height: 440,
      marginLeft: 56,
      marginBottom: 44,
      x: { ...axis, domain: [0, 0.5], label: "Variability", labelOffset: 36 },
      y: { ...axis, domain: [0, 1], label: "Confidence", labelOffset: 46 },
      marks,
    },
  });
  return { svg, isSampled: groups.some(({ members }) => members.length > MOST_POINTS) };
}
