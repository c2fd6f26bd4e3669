import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { verifyBundle } from "@evaltrap/protocol/evidence";
import { type Benchmark, judge, markdownTable } from "../benchmark.ts";
import { evaltrap, inRepository, median, peer, race } from "../measure.ts";

const ROUNDS = 5;

export const benchmark: Benchmark = {
  title: "The protocol",
  method: `The whole of \`protocol run\` (A to D, start-up and bundle included) beside a PyTorch process with fused AdamW on one thread that does only A's 96 runs, all of them plain; medians of ${ROUNDS} alternating rounds. A plain run is label noise, initialisation, 100 steps, evaluation and the hash, timed inside the last round's processes; the median run counts.`,
  async run(scratch) {
    const definition = inRepository("apps/docs/public/evidence/protocol.json");
    const { ours, torch } = race(
      {
        ours: () =>
          evaltrap("protocol", "run", "--json", "--out", mkdtempSync(join(scratch, "run-"))),
        torch: () => peer("protocol_plain_runs.py", definition),
      },
      ROUNDS,
    );
    const verification = await verifyBundle(JSON.parse(ours.stdout).out);
    if (!verification.verified) throw new Error(verification.problems.join("\n"));
    const plain = verification.evidence.rows.paired_runs.filter(({ mode }) => mode === "plain");
    const ourRun = median(plain.map(({ duration_s }) => duration_s));
    const theirRun = median(JSON.parse(torch.stdout));
    const [speedUp, share] = [theirRun / ourRun, ours.seconds / torch.seconds];
    return markdownTable(
      ["Measure", "evaltrap", "PyTorch", "Ratio", "Target"],
      [
        [
          "A plain run",
          ...[ourRun, theirRun].map((time) => `${(1000 * time).toFixed(1)} ms`),
          `${speedUp.toFixed(1)} times as fast`,
          judge(speedUp, { atLeast: 8 }),
        ],
        [
          "The process",
          ...[ours, torch].map(({ seconds }) => `${seconds.toFixed(2)} s`),
          `${share.toFixed(2)} of the time`,
          judge(share, { atMost: 0.5 }),
        ],
        [
          "Peak memory",
          ...[ours, torch].map(({ megabytes }) => `${megabytes.toFixed(0)} MB`),
          `${(ours.megabytes / torch.megabytes).toFixed(2)} of the memory`,
          judge(ours.megabytes, { atMost: 400 }, " MB"),
        ],
      ],
    );
  },
};
