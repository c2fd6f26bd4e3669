import { type AnyCommand, Command } from "@evaltrap/terminal";
import manifest from "../package.json" with { type: "json" };

/** In the order of the help. Each is imported on demand, so a command loads only what it needs. */
const commands: Record<string, () => Promise<{ command: AnyCommand }>> = {
  // The stability benchmark
  generate: () => import("./commands/generate.ts"),
  baseline: () => import("./commands/baseline.ts"),
  score: () => import("./commands/score.ts"),
  compare: () => import("./commands/compare.ts"),
  plot: () => import("./commands/plot.ts"),
  // Language models
  ask: () => import("./commands/ask.ts"),
  prompts: () => import("./commands/prompts.ts"),
  // Training
  diagnose: () => import("./commands/diagnose.ts"),
  train: () => import("./commands/train.ts"),
  predict: () => import("./commands/predict.ts"),
  labels: () => import("./commands/labels.ts"),
  // Audits
  sweep: () => import("./commands/sweep.ts"),
  worker: () => import("./commands/worker.ts"),
  audit: () => import("./commands/audit.ts"),
  decide: () => import("./commands/decide.ts"),
  // The whole
  suite: () => import("./commands/suite.ts"),
  protocol: () => import("./commands/protocol.ts"),
};

/** The program with the one command named, or with all of them when none is. */
export async function loadProgram(name = ""): Promise<AnyCommand> {
  const program = new Command("evaltrap")
    .description("Tells you whether to trust a number about a model.")
    .version(manifest.version)
    .addHelpText("after", "\nExample:\n  evaltrap suite --out results");
  const loaders = Object.hasOwn(commands, name) ? [commands[name]] : Object.values(commands);
  for (const load of loaders) program.addCommand((await load()).command);
  return program;
}
