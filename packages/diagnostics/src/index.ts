export { InputError } from "@evaltrap/outcomes";
export type { Finding, Severity } from "./finding.ts";
export type { HistoryRow } from "./history.ts";
export type { Instrument, Summary } from "./instrument.ts";
export * from "./instruments/area-under-margin/index.ts";
export { plantThresholdSamples } from "./instruments/area-under-margin/threshold-samples.ts";
export type * from "./instruments/area-under-margin/types.ts";
export * from "./instruments/batch-inspection/index.ts";
export type {
  BatchInspectionOptions,
  BatchReading,
  TensorStatistics,
} from "./instruments/batch-inspection/types.ts";
export * from "./instruments/data-map.ts";
export * from "./instruments/early-stopping/index.ts";
export type { Forecast } from "./instruments/early-stopping/loss-curves.ts";
export * from "./instruments/el2n.ts";
export * from "./instruments/forgetting.ts";
export * from "./instruments/gradient-confusion.ts";
export * from "./instruments/gradient-health/index.ts";
export type * from "./instruments/gradient-health/types.ts";
export * from "./instruments/gradient-noise-scale/index.ts";
export * from "./instruments/neural-collapse.ts";
export * from "./instruments/plasticity/index.ts";
export { createMonitor, type Monitor } from "./monitor.ts";
export type * from "./observation.ts";
export { formatFindings, type MonitorReport, type RunFinding } from "./report.ts";
export type { SavedState } from "./saved-state.ts";
export type { MonitorOptions, Schedule } from "./schedule.ts";
export type { Summaries } from "./summaries.ts";
export type { Tracker, TrackerCounts, TrackerOptions } from "./tracker.ts";
