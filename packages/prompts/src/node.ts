export { ASK_FOLDER, type Plan, planAsking, startSaving } from "./folder/resume.ts";
export { type AskSettings, FILES, transcriptOf } from "./folder/stored.ts";
export { openTranscripts } from "./logs/open.ts";
export { askAll } from "./server/ask-all.ts";
export type { Server } from "./server/client.ts";
export { completionsUrl, publicAddress } from "./server/http.ts";
