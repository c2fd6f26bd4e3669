import type { Warning } from "@evaltrap/outcomes";
import type { NodeProto, TensorProto } from "onnx-buf";
import { attributesOf, floatsOf } from "../graph/protos.ts";
import { range } from "../graph/value.ts";
import type { Network } from "./model.ts";
import { torchCallOf } from "./torch-calls.ts";

/**
 * Each embedding's `padding_idx`. The newer exporter records it. Other files only show the row of
 * zeros that PyTorch starts it with.
 */
export function findPadding(
  nodes: readonly NodeProto[],
  parameters: readonly TensorProto[],
  fromRows: ReadonlySet<string>,
  source: string,
): { paddingRows: Network["paddingRows"]; warnings: Warning[] } {
  const paddingRows = new Map<NodeProto, number>();
  const assumed = new Map<string, number>();
  for (const node of nodes) {
    if (node.opType !== "Gather" || attributesOf(node).axis) continue;
    const call = torchCallOf(node);
    const table = parameters.find(({ name }) => name === node.input[0]);
    if (call?.target === "aten.embedding") {
      // The arguments are the table, the ids and then padding_idx, which is −1 for none.
      const row = Number(call.positional.split(",")[2] ?? -1);
      if (row >= 0) paddingRows.set(node, row);
    } else if (!call && table?.dims.length === 2 && fromRows.has(node.input[1])) {
      const row = onlyRowOfZeros(table);
      if (row === undefined) continue;
      paddingRows.set(node, row);
      assumed.set(table.name, row);
    }
  }
  const warnings = Array.from(assumed, ([name, row]) => ({
    code: "padding-assumed",
    message: `${source} does not record padding_idx. Row ${row} of "${name}" is all zeros, so it is taken for padding and gets no gradient. Export with dynamo=True to settle this.`,
  }));
  return { paddingRows, warnings };
}

function onlyRowOfZeros(table: TensorProto): number | undefined {
  const values = floatsOf(table);
  const width = Number(table.dims[1]);
  const rows = range(Math.floor(values.length / width)).filter((row) =>
    values.subarray(row * width, (row + 1) * width).every((value) => value === 0),
  );
  return rows.length === 1 ? rows[0] : undefined;
}
