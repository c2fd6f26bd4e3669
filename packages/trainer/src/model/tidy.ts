import type { GraphProto, NodeProto } from "onnx-buf";
import { ELEMENT_CODES } from "../graph/protos.ts";
import { isDetach } from "./torch-calls.ts";
import { wiringOf } from "./wiring.ts";

/** Rewrites a graph in place, into one that computes the same in inference. */
export function tidy(graph: GraphProto): void {
  const stored = new Set(graph.initializer.map(({ name }) => name));
  graph.input = graph.input.filter(({ name }) => !stored.has(name));
  for (const node of graph.node) toInferenceForm(node);
  separateAliases(graph);
  separateMerged(graph);
}

/** The trainer switches these two operators itself, whichever mode they were exported in. */
function toInferenceForm(node: NodeProto): void {
  if (node.opType !== "Dropout" && node.opType !== "BatchNormalization") return;
  if (node.opType === "Dropout") node.input = node.input.slice(0, 2);
  node.output = node.output.slice(0, 1);
  node.attribute = node.attribute.filter(({ name }) => name !== "training_mode");
}

// Both of PyTorch's exporters store equal tensors once, such as the ones that every fresh
// normalisation layer starts with. Left like that, separate layers would be trained as one.

/** The TorchScript exporter names each further copy with an `Identity`. */
function separateAliases(graph: GraphProto): void {
  const stored = new Map(graph.initializer.map((tensor) => [tensor.name, tensor]));
  graph.node = graph.node.filter((node) => {
    const { opType, input, output } = node;
    const original = opType === "Identity" && !isDetach(node) && stored.get(input[0]);
    if (original) graph.initializer.push({ ...original, name: output[0] });
    return !original;
  });
}

/** The newer exporter points every layer at one tensor, but records each node's module. */
function separateMerged(graph: GraphProto): void {
  const { uses } = wiringOf(graph);
  for (const tensor of [...graph.initializer]) {
    if (tensor.dims.length === 0 || tensor.dataType !== ELEMENT_CODES.float32) continue;
    const owners: string[] = [];
    for (const { node, slot } of uses(tensor.name)) {
      const scopes = node.metadataProps.find(({ key }) => key === "pkg.torch.onnx.name_scopes");
      if (!scopes) continue;
      // The last scope is the node itself. In one batch norm, scale and variance both start at 1.
      const module = scopes.value.replace(/,[^,]*$/, "");
      const owner = node.opType === "BatchNormalization" ? `${module} ${slot}` : module;
      const isNew = !owners.includes(owner);
      if (isNew) owners.push(owner);
      if (owner === owners[0]) continue;
      const name = `${tensor.name}#${owners.indexOf(owner) + 1}`;
      node.input[slot] = name;
      if (!isNew) continue;
      graph.initializer.push({ ...tensor, name });
      const declared = graph.valueInfo.find((info) => info.name === tensor.name);
      if (declared) graph.valueInfo.push({ ...declared, name });
    }
  }
}
