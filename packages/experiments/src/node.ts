export { openClassifier, predatesCommandDefaults, runFiles } from "./folder/open.ts";
export { type FolderOptions, type FolderOutcome, trainInto } from "./folder/train-into.ts";
