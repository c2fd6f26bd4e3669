import { join, resolve } from "node:path";
import { type SuiteResults, suiteReport } from "@evaltrap/charts";
import type { OwnedFolder } from "@evaltrap/files";
import { InputError, type Warning } from "@evaltrap/outcomes";
import { bundleFiles, runProtocol } from "@evaltrap/protocol";
import { failsGates, verifyBundle } from "@evaltrap/protocol/evidence";
import {
  type AnyCommand,
  defineCommand,
  emit,
  jsonEnvelope,
  Option,
  startProgress,
} from "@evaltrap/terminal";
import type { TrainerOptions } from "@evaltrap/trainer";
import { backendOption, strictOption } from "../options.ts";
import { ENTRIES, withSuiteFolder } from "../suite/folder.ts";
import { predictStability, scoreStability } from "../suite/stability.ts";
import { protocolJson } from "../text/protocol.ts";
import { suiteText } from "../text/suite.ts";

type Step = (
  folder: OwnedFolder,
  backend: TrainerOptions["backend"],
) => Promise<readonly Warning[]>;

const steps: Record<"stability" | "protocol", Step> = {
  stability: (folder, backend) => predictStability(folder.path(ENTRIES.stability), { backend }),
  async protocol(folder, backend) {
    // The suite only reproduces the protocol, so it may replace the bundle that it wrote before.
    for (const name of bundleFiles()) folder.remove(join(ENTRIES.protocol, name));
    const progress = startProgress("Paired runs");
    const running = runProtocol(folder.path(ENTRIES.protocol), {
      backend,
      onProgress: progress.update,
    });
    return (await running.finally(progress.finish)).warnings;
  },
};

export const command: AnyCommand = defineCommand(
  "suite",
  "Run the stability benchmark and the protocol, and write one report.",
  ["evaltrap suite --out results"],
)
  .option("--out <dir>", "the folder for the report and all that it is made from", "results")
  .addOption(
    new Option("--only <step>", "run one step; report needs the other two").choices([
      "stability",
      "protocol",
      "report",
    ] as const),
  )
  .addOption(strictOption())
  .addOption(backendOption())
  .action((flags) =>
    withSuiteFolder(flags.out, async (folder) => {
      const { out, only, backend } = flags;
      // Both steps give the same notice of a fallback, and once is enough.
      const byCode = new Map<string, Warning>();
      for (const name of ["stability", "protocol"] as const) {
        if (only && only !== name) continue;
        const raised = await steps[name](folder, backend);
        for (const warning of raised) byCode.set(warning.code, warning);
      }
      const warnings = [...byCode.values()];
      if (only && only !== "report") {
        return emit(flags, {
          result: { out, step: only },
          text: () => `Wrote ${folder.path(ENTRIES[only])}`,
          warnings,
        });
      }

      const results = await readResults(out);
      const report = folder.path(ENTRIES.report);
      const result = { out, report, ...jsonOf(results) };
      await folder.write(ENTRIES.results, jsonEnvelope(result, warnings));
      await folder.write(ENTRIES.report, suiteReport(results, ENTRIES));
      emit(flags, {
        result,
        text: () => suiteText(results, resolve(report)),
        warnings,
        gateFailed: failsGates(results.evidence.summary, flags),
      });
    }),
  );

async function readResults(out: string): Promise<SuiteResults> {
  const bundle = join(out, ENTRIES.protocol);
  const verification = await verifyBundle(bundle);
  if (!verification.verified) {
    const found = `${bundle} does not verify: ${verification.problems[0]}`;
    throw new InputError("bad-bundle", `${found} Run the suite again.`);
  }
  const splits = await scoreStability(join(out, ENTRIES.stability));
  return { splits, evidence: verification.evidence };
}

function jsonOf({ splits, evidence }: SuiteResults): object {
  return {
    stability: splits.flatMap(({ split, predictors }) =>
      predictors.map(({ name, score, framingEffect = null }) => ({
        split,
        predictor: name,
        ...score,
        framing_effect: framingEffect,
      })),
    ),
    protocol: protocolJson(evidence),
  };
}
