import { join } from "node:path";
import { type Benchmark, judge, markdownTable } from "../benchmark.ts";
import { writeDrawn } from "../classifiers/files.ts";
import { drawTable, PLANTED } from "../classifiers/slices.ts";
import { evaltrap, type Measurement, measureProcess, peer, race, slicesPeer } from "../measure.ts";

export const benchmark: Benchmark = {
  title: "Speed of scoring a classifier",
  method:
    "Whole processes on the same CSV files, the first row as the median of three runs. pandas and " +
    "scikit-learn join the files and give accuracy, each class's precision, recall and F1, the confusion " +
    "matrix, log loss, and each class's ROC AUC and average precision; we add an interval to each. " +
    "sliceline searches up to three conditions, as we do, and we also give the whole score.",
  async run(scratch) {
    const large = ["predictions.csv", "truth.csv"].map((name) => join(scratch, name));
    measureProcess(peer("score_sklearn.py", "draw", ...large));
    const score = (files: string[]) => evaltrap("score", ...files, "--label", "label", "--json");
    const scoring = race(
      { ours: () => score(large), theirs: () => peer("score_sklearn.py", "score", ...large) },
      3,
    );
    const [ours, theirs] = [scoring.ours, scoring.theirs].map(({ stdout }) => JSON.parse(stdout));
    for (const figure of ["accuracy", "log_loss", "macro_f1", "roc_auc"]) {
      if (!(Math.abs(ours[figure] - theirs[figure]) < 1e-5))
        throw new Error(`The contenders differ on ${figure}.`);
    }

    const drawn = drawTable(
      { name: "speed", rows: 100_000, extraColumns: 40, planted: PLANTED.two },
      2026,
      0,
    );
    const wide = await writeDrawn(scratch, "wide", drawn);
    const slicing = race(
      { ours: () => score(wide), theirs: () => slicesPeer("sliceline", ...wide) },
      1,
    );

    const cell = ({ seconds, megabytes }: Measurement): string =>
      `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
    const [first, second] = [scoring, slicing].map((run) => run.ours.seconds / run.theirs.seconds);
    return {
      headline: `A million rows of ten classes take ${first.toFixed(2)} of the time of pandas with scikit-learn, and slices over 100,000 rows take ${second.toFixed(2)} of sliceline's.`,
      figures: markdownTable(
        ["Job", "evaltrap", "Peer", "Ratio", "Target"],
        [
          [
            "A million rows of ten classes",
            cell(scoring.ours),
            cell(scoring.theirs),
            first.toFixed(2),
            judge(first, { atMost: 0.5 }),
          ],
          [
            "Slices of 100,000 rows by 50 columns",
            cell(slicing.ours),
            cell(slicing.theirs),
            second.toFixed(2),
            `${judge(second, { atMost: 1 })}; ${judge(slicing.ours.megabytes, { atMost: 500 }, " MB")}`,
          ],
        ],
      ),
    };
  },
};
