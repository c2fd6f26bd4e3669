import { protocolHash, sha256 } from "../definition.ts";
import { DEFINITION, SUMMARY } from "../evidence/records.ts";
import { partsAToC, RERUNS } from "../pages.ts";
import { pytorchProtocolJson } from "./definition.ts";

/** `protocol.md` of the PyTorch bundle. */
export function pytorchPage(): string {
  const definition = pytorchProtocolJson();
  const { name, known_failures: b } = JSON.parse(definition);
  return `# The ${name}

A controlled synthetic benchmark of evaltrap's PyTorch recorder and of \`evaltrap diagnose\`. It says nothing about typical training runs. It repeats parts A to C of protocol \`${protocolHash()}\` with the same seeds, sizes and gates, and with PyTorch's random streams.

This page is written from [${DEFINITION}](${DEFINITION}), whose SHA-256 is \`${sha256(definition)}\`. The results are in [${SUMMARY}](${SUMMARY}).

## What PyTorch changes

- Training is eager, in float32, on one CPU thread. An instrumented run is one inside \`evaltrap.watch\`, and every finding and measurement comes from its log.
- In A, the recorder takes all its measurements at the inspected step and at the measured steps, after the update. The ledger's means leave the inspected step out. The slices are further passes, which the loop asks for at the measured steps.
- In B, each trial is a run of one batch. A gradient trial takes one step, at rate ${b.learning_rate} and decay ${b.weight_decay}. A batch trial has no backward pass, because PyTorch refuses a label that is out of range. A finding of any instrument and any severity counts, except \`${b.ignored_codes}\`.

${partsAToC()}

${RERUNS}
`;
}
