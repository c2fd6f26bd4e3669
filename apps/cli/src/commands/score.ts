import { scoreCommand } from "@evaltrap/scorer/command";
import type { AnyCommand } from "@evaltrap/terminal";

export const command: AnyCommand = scoreCommand(
  "evaltrap score",
  async () => (await import("@evaltrap/charts/framing")).drawAnswers,
);
