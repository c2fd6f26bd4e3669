import * as z from "zod/mini";
import type { History } from "./history.ts";
import type { RunFinding } from "./report.ts";
import { type SavedFields, savedNumber } from "./saved-state.ts";

/** What a monitor remembers besides the states of its instruments. */
export interface MonitorState {
  step: number;
  /** Warnings and errors, which stand even when a later measurement is healthy. */
  raised: RunFinding[];
  histories: Record<string, History>;
  /** The step at which each instrument last measured. */
  measured_at: Record<string, number>;
  /** The lowest finite `validationLoss` so far. Older saved states do not have it. */
  best_validation_loss: number | null;
}

export function savedMonitorFields(): SavedFields {
  const history = {
    rows: z.array(z.object({ step: z.number() })),
    count: z.number(),
    stride: z.number(),
  };
  const finding = {
    instrument: z.string(),
    code: z.string(),
    message: z.string(),
    count: z.number(),
  };
  return {
    step: z.number(),
    raised: z.array(z.object(finding)),
    histories: z.record(z.string(), z.object(history)),
    measured_at: z.record(z.string(), z.number()),
    best_validation_loss: z.optional(savedNumber),
    instruments: z.array(z.object({ name: z.string() })),
  };
}
