import { protocolSummary, pytorchGates } from "@evaltrap/documents";
import type { Evidence } from "@evaltrap/protocol/evidence";
import type { PytorchEvidence } from "@evaltrap/protocol/pytorch";
import { type Outcome, terminalText } from "@evaltrap/terminal";

export function protocolText(evidence: Evidence): string {
  return terminalText(protocolSummary(evidence));
}

export function protocolJson({ summary, manifest, corrections }: Evidence): object {
  const backend = { name: manifest.backend, version: manifest.versions.onnxruntime };
  return { backend, ...summary, corrections };
}

/** `opening` holds the first keys of the JSON, and `closing` is the last line of the text. */
export function pytorchOutcome(
  evidence: PytorchEvidence,
  opening: object,
  closing: string,
): Outcome {
  const { summary, manifest, corrections, gates } = evidence;
  const backend = { name: manifest.backend, version: manifest.versions.torch };
  return {
    result: { ...opening, backend, ...summary, corrections },
    text: () => `${terminalText(pytorchGates(evidence))}\n\n${closing}`,
    gateFailed: gates.some(({ passed }) => !passed),
  };
}
