export { bundleFiles } from "./evidence/records.ts";
export { type ProtocolOptions, runProtocol } from "./run.ts";
