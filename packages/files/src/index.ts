export { type FolderKind, type OwnedFolder, withFolder } from "./folder.ts";
export { checkOutputs, fileStart, type Output, refuseToReplace } from "./ownership.ts";
export { readJson } from "./read-json.ts";
export { temporaryFolder } from "./temporary.ts";
export { writeWhole } from "./write-whole.ts";
