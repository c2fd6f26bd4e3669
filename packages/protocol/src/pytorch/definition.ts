import { PROTOCOL, protocolHash } from "../definition.ts";

/**
 * Parts A to C of the first protocol, with the same seeds, sizes and gates, run in PyTorch through
 * the recorder and judged by `diagnose`. Frozen: any change makes another protocol.
 */
export function pytorchProtocolJson(): string {
  const definition = {
    schema_version: 1,
    name: "evaltrap training-diagnostics protocol in PyTorch",
    follows: protocolHash(),
    runtime: { library: "pytorch", device: "cpu", threads: 1, dtype: "float32" },
    optimizer: PROTOCOL.optimizer,
    non_interference: PROTOCOL.non_interference,
    known_failures: {
      ...PROTOCOL.known_failures,
      learning_rate: 0.001,
      weight_decay: 0,
      ignored_codes: ["not-measured"],
    },
    label_ranking: PROTOCOL.label_ranking,
  };
  return `${JSON.stringify(definition, null, 2)}\n`;
}
