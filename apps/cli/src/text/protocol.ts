import { protocolSummary } from "@evaltrap/documents";
import type { Evidence } from "@evaltrap/protocol/evidence";
import { terminalText } from "@evaltrap/terminal";

export function protocolText(evidence: Evidence): string {
  return terminalText(protocolSummary(evidence));
}

export function protocolJson({ summary, manifest, corrections }: Evidence): object {
  const backend = { name: manifest.backend, version: manifest.versions.onnxruntime };
  return { backend, ...summary, corrections };
}
