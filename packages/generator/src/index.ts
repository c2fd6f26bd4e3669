export { BASELINES, type Baseline, predictBaseline } from "./baselines.ts";
export type { DatasetFile } from "./files.ts";
export {
  type Dataset,
  type GenerateOptions,
  generateDataset,
} from "./generate.ts";
export { SPLITS, type SplitName } from "./split.ts";
export type { DatasetSummary, SplitSummary } from "./summary.ts";
