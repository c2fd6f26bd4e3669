import { closeSync, openSync, writeSync } from "node:fs";
import { createRandom } from "@evaltrap/numerics";

export const SHAPE = { every: 100, batch: 32, examples: 51_200, tensors: 62, layers: 17 } as const;

function floats(length: number, value: (index: number) => number, width: 4 | 8 = 4): string {
  const values = (width === 4 ? new Float32Array(length) : new Float64Array(length)).map((_, at) =>
    value(at),
  );
  return `f${width}:${Buffer.from(values.buffer).toString("base64")}`;
}

/** Writes made-up records of the kinds and sizes that a ResNet-18 leaves at the default schedule. */
export function writeLongLog(
  path: string,
  steps: number,
  { hasExamples }: { hasExamples: boolean },
): void {
  const { every, batch, examples, tensors, layers } = SHAPE;
  const random = createRandom(1, "long-log");
  const near = (length: number, size: number) =>
    floats(length, () => size * random.uniform(0.5, 1.5));
  const file = openSync(path, "w");
  const write = (type: string, fields: object) =>
    writeSync(file, `${JSON.stringify({ type, ...fields })}\n`);

  const names = Array.from(
    { length: tensors },
    (_, at) => `layer${at >> 1}.${at % 2 ? "bias" : "weight"}`,
  );
  const [zeros, rows] = [near(tensors, 0), every * batch];
  const update = {
    loss_scale: 1,
    skipped: false,
    gradient_norms: near(tensors, 0.1),
    non_finite_gradients: zeros,
    carried_norms: zeros,
    parameter_norms: near(tensors, 10),
    update_norms: near(tensors, 0.01),
    non_finite_parameters: zeros,
  };
  const layer = { rows: 256, non_finite: 0, peaks: near(64, 3), singular_values: near(64, 5) };
  const activations = Array.from({ length: layers }, (_, at) => ({ name: `layer${at}`, ...layer }));
  const counts = { nans: 0, infinites: 0, zeros: 0, moments: floats(4, (at) => [0, 1, -3, 3][at]) };
  const inputs = [
    { name: "inputs", shape: [batch, 3, 32, 32], floating: true, ...counts, features: null },
  ];
  const labels = Array.from({ length: batch }, (_, row) => row % 10);
  const embeddings = {
    labels,
    width: 42,
    embeddings: near(batch * 42, 1),
    classifier: near(10 * 42, 1),
  };
  const measures = {
    sizes: floats(every, () => batch),
    classes: 10,
    labels: floats(rows, (row) => row % 10),
    margins: near(rows, 2),
    probabilities: near(rows, 0.6),
    errors: near(rows, 0.3),
    controls: near(rows, 0.1),
    rivals: floats(rows, (row) => (row + 1) % 10),
  };
  // Twenty shuffled epochs, which the log repeats.
  const ids = Array.from({ length: 20 }, () => random.permutation(examples)).flatMap((order) =>
    Array.from({ length: examples / rows }, (_, part) =>
      floats(rows, (row) => order[part * rows + row]),
    ),
  );

  const start = {
    format: "evaltrap-log",
    version: 1,
    step: 0,
    model: "ResNet",
    optimizer: "AdamW",
  };
  write("start", { ...start, world_size: 1, ignore_label: -100 });
  write("tensors", { names, sizes: names.map(() => 1000), optimized: names.map(() => true) });
  for (let step = every; step <= steps; step += every) {
    const covered = floats(every, (at) => step - every + at + 1, 8);
    const losses = floats(every, () => (0.2 + 2 / (1 + step / 1e4)) * random.uniform(0.8, 1.2), 8);
    write("update", { step, ...update });
    write("activations", { step, layers: activations });
    write("batch", { step, tensors: inputs, labels: null });
    write("series", { name: "loss", subject: null, steps: covered, values: losses });
    write("series", { name: "input_sum", subject: "inputs", steps: covered, values: losses });
    if (!hasExamples) continue;
    write("embeddings", { step, ...embeddings });
    write("examples", { steps: covered, ...measures, ids: ids[(step / every) % ids.length] });
  }
  write("end", { step: steps });
  closeSync(file);
}
