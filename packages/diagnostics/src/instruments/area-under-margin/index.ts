import { quantiles } from "@evaltrap/numerics";
import { finiteOrNull } from "@evaltrap/outcomes";
import * as z from "zod/mini";
import { checkWhole } from "../../checks.ts";
import { guessingLoss } from "../../labels.ts";
import { margin } from "../../logits.ts";
import { withDefaults } from "../../settings.ts";
import {
  defineTracker,
  meanOfVisited,
  shareOfVisited,
  TRACKER_OPTIONS,
  type Tracker,
} from "../../tracker.ts";
import { judgeLabels } from "./findings.ts";
import { addFirstVisit, type FirstVisits, labelDependence } from "./first-visits.ts";
import type { AreaUnderMarginOptions, AreaUnderMarginReading } from "./types.ts";

const CONTRADICTED_MARGIN = -1;
const DOUBTED_MARGIN = -0.5;

/** Each example's mean margin over its visits (Pleiss et al. 2020). The lowest are suspect. */
export function areaUnderMargin(options: AreaUnderMarginOptions): Tracker<AreaUnderMarginReading> {
  const { thresholdClass, ...shares } = withDefaults(
    options,
    { suspectShare: 0.1, contradictedShare: 0.1, doubtedShare: 0.15 },
    [...TRACKER_OPTIONS, "thresholdClass"],
  );
  if (thresholdClass !== undefined) checkWhole("thresholdClass", thresholdClass, 0);

  return defineTracker(options, {
    name: "area_under_margin",
    columns: ["margin_total", "label"],
    totals: { first_visits: {} as FirstVisits },
    savedTotals: {
      first_visits: z.record(
        z.string(),
        z.object({ rows: z.number(), totals: z.array(z.number()), squares: z.array(z.number()) }),
      ),
    },
    measure: margin,
    summaryColumn: "margins",
    firstVisit: ({ first_visits }, label, logits, start, classes) =>
      addFirstVisit(first_visits, label, logits, start, classes),
    visit(columns, id, value, label) {
      columns.margin_total[id] += value;
      columns.label[id] = label;
    },
    score: ({ margin_total, visits }, id) => margin_total[id] / visits[id],
    read(scores, { label, first_visits }): AreaUnderMarginReading {
      const planted: number[] = [];
      for (let id = 0; id < scores.length; id++) {
        if (label[id] !== thresholdClass || Number.isNaN(scores[id])) continue;
        planted.push(scores[id]);
        scores[id] = NaN;
      }
      const cutoff = thresholdClass === undefined ? 0 : finiteOrNull(quantiles(planted, [0.99])[0]);
      const shareBelow = (bound: number | null): number | null =>
        bound === null ? null : shareOfVisited(scores, (id) => scores[id] < bound);
      return {
        mean: meanOfVisited(scores),
        threshold_samples: planted.length,
        cutoff,
        suspect_share: shareBelow(cutoff),
        contradicted_share: shareBelow(thresholdClass === undefined ? CONTRADICTED_MARGIN : cutoff),
        doubted_share: shareBelow(thresholdClass === undefined ? DOUBTED_MARGIN : null),
        label_dependence: labelDependence(first_visits),
        guessing_loss: guessingLoss(Object.values(first_visits).map(({ rows }) => rows)),
      };
    },
    judge: (reading, run) => [...judgeLabels(reading, shares, run.best_validation_loss ?? null)],
    summarise: (reading) => ({ mean_aum: reading?.mean, suspect_share: reading?.suspect_share }),
  }).tracker;
}
