// The protocol in PyTorch. This entry is for the command and the docs, and is not published.

export { isPytorchBundle, type PytorchEvidence, verifyPytorchBundle } from "./evidence.ts";
export { runPytorchProtocol } from "./run.ts";
