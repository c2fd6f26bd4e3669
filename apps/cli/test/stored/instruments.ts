// A monitor with every instrument, and signals for it, shared by the recorder and the test.

export function fullMonitor(diagnostics) {
  const trackers = ["areaUnderMargin", "dataMap", "el2n", "forgetting"];
  const others = [
    "batchInspection",
    "earlyStopping",
    "gradientConfusion",
    "gradientHealth",
    "gradientNoiseScale",
    "neuralCollapse",
    "plasticity",
  ];
  const instruments = [
    ...trackers.map((name) => diagnostics[name]({ examples: 12 })),
    ...others.map((name) => diagnostics[name]()),
  ];
  return diagnostics.createMonitor(instruments, { every: 2 });
}

export function signalsAt(step: number) {
  let drawn = 1000 * step;
  const values = (length, mean = 0) =>
    Float32Array.from({ length }, () => mean + (((++drawn) ** 2 % 101) - 50) / 32);
  const tensor = (columns) => ({ data: values(12 * columns), shape: [12, columns] });
  const model = (mean) => ({ weight: values(6, mean), bias: values(3, mean) });
  return {
    step,
    inputs: tensor(2),
    ids: Int32Array.from({ length: 12 }, (_, row) => row),
    labels: Int32Array.from({ length: 12 }, (_, row) => row % 3),
    logits: values(36),
    gradients: model(1),
    parameters: model(100),
    updatedParameters: model(100),
    slices: { rows: 6, gradients: [model(1), model(1)] },
    activations: { hidden: tensor(4) },
    embeddings: tensor(4),
    validationLoss: 1 / step,
  };
}
