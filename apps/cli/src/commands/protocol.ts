import { InputError } from "@evaltrap/outcomes";
import { failsGates, RERUN_REASONS, verifyBundle } from "@evaltrap/protocol/evidence";
import {
  isPytorchBundle,
  runPytorchProtocol,
  verifyPytorchBundle,
} from "@evaltrap/protocol/pytorch";
import {
  type AnyCommand,
  Command,
  defineCommand,
  emit,
  Option,
  printable,
  startProgress,
} from "@evaltrap/terminal";
import { backendOption, strictOption } from "../options.ts";
import { protocolJson, protocolText, pytorchOutcome } from "../text/protocol.ts";

const run = defineCommand("run", "Run parts A to D and write an evidence bundle.", [
  "evaltrap protocol run --out evidence",
  "evaltrap protocol run --out evidence-pytorch --python python3",
  'evaltrap protocol run --out evidence --reason environment-failure --note "The disk filled up."',
])
  .requiredOption("--out <dir>", "the bundle's folder")
  .addOption(
    new Option("--reason <reason>", "why the protocol is run again in this folder").choices(
      RERUN_REASONS,
    ),
  )
  .option("--note <text>", "what happened, for the bundle's log of corrections")
  .addOption(strictOption())
  .addOption(backendOption())
  .addOption(
    new Option(
      "--python <program>",
      "run parts A to C in PyTorch, with this interpreter",
    ).conflicts("backend"),
  )
  .action(async (options) => {
    const { out, reason, note, backend } = options;
    if (Boolean(reason) !== Boolean(note?.trim())) {
      throw new InputError("usage", "A rerun needs both --reason and --note.");
    }
    const rerun = reason && note ? { reason, note } : undefined;
    if (options.python !== undefined) {
      const evidence = await runPytorchProtocol(out, { python: options.python, rerun });
      return emit(options, pytorchOutcome(evidence, { out }, `Evidence: ${printable(out)}`));
    }
    const { runProtocol } = await import("@evaltrap/protocol");
    const progress = startProgress("Paired runs");
    const evidence = await runProtocol(out, {
      rerun,
      backend,
      onProgress: progress.update,
    }).finally(progress.finish);
    emit(options, {
      result: { out, ...protocolJson(evidence) },
      text: () => `${protocolText(evidence)}\n\nEvidence: ${printable(out)}`,
      warnings: evidence.warnings,
      gateFailed: failsGates(evidence.summary, options),
    });
  });

const verify = defineCommand(
  "verify",
  "Recompute a bundle's hashes, and its gates from its rows.",
  ["evaltrap protocol verify apps/docs/public/evidence"],
)
  .argument("<dir>", "the bundle's folder")
  .addOption(strictOption())
  .action(async (folder, options) => {
    const verify = (await isPytorchBundle(folder)) ? verifyPytorchBundle : verifyBundle;
    const verification = await verify(folder);
    if (!verification.verified) {
      const lines = [`${folder} does not verify:`, ...verification.problems];
      const text = (): string => printable(lines.join("\n  "));
      return emit(options, { result: verification, text, gateFailed: true });
    }
    const { evidence } = verification;
    const verified = { verified: true, problems: [] };
    const closing = `Verified: every hash and figure of ${printable(folder)} holds.`;
    if ("gates" in evidence) return emit(options, pytorchOutcome(evidence, verified, closing));
    emit(options, {
      result: { ...verified, ...protocolJson(evidence) },
      text: () => `${protocolText(evidence)}\n\n${closing}`,
      gateFailed: failsGates(evidence.summary, options),
    });
  });

export const command: AnyCommand = new Command("protocol")
  .description("Test the instruments and the audit against the frozen protocol.")
  .addHelpText("after", "\nExample:\n  evaltrap protocol run --out evidence")
  .addCommand(run)
  .addCommand(verify);
