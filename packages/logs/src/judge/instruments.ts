import {
  areaUnderMargin,
  batchInspection,
  dataMap,
  el2n,
  type Finding,
  forgetting,
  gradientConfusion,
  gradientHealth,
  gradientNoiseScale,
  type Instrument,
  neuralCollapse,
  plasticity,
} from "@evaltrap/diagnostics";

/** Every instrument that a log can feed, with the judgements that real networks need changed. */
export function logInstruments(): Instrument[] {
  // Summaries make the trackers grow.
  const size = { examples: 1 };
  return [
    // PyTorch itself refuses labels that do not match the rows, whose axis need not be the first.
    without("row-count-mismatch", batchInspection()),
    // GradientFlow judges this by layer, and over two measurements.
    without("vanished-gradient", gradientHealth()),
    advised(gradientNoiseScale()),
    advised(gradientConfusion()),
    plasticity(),
    without("too-few-rows", neuralCollapse()),
    ...[areaUnderMargin, el2n, forgetting, dataMap].map((tracker) => advised(tracker(size))),
  ];
}

/** In place of advice that names the library's functions. */
const ADVICE: Readonly<Record<string, string | undefined>> = {
  "non-finite-logits":
    "Check the inputs and the learning rate. Mask a class with a large negative number, not with −∞.",
  "non-finite-gradient": "Check the inputs, then lower the learning rate.",
};

function advised(instrument: Instrument): Instrument {
  return adjusted(instrument, (findings) =>
    findings.map((finding) => ({ ...finding, advice: ADVICE[finding.code] ?? finding.advice })),
  );
}

function without(code: string, instrument: Instrument): Instrument {
  return adjusted(instrument, (findings) => findings.filter((finding) => finding.code !== code));
}

function adjusted(instrument: Instrument, adjust: (findings: Finding[]) => Finding[]): Instrument {
  return { ...instrument, findings: (run) => adjust(instrument.findings(run)) };
}

/** What a loop has to give for each measurement, by the first instrument that makes it. */
export const HOW_TO_MEASURE: Readonly<
  Record<string, { what: string; advice: string } | undefined>
> = {
  loss_curve: { what: "The training loss", advice: "Pass loss to run.step()." },
  early_stopping: {
    what: "The validation loss",
    advice: "Call run.validation(loss=...) after each evaluation.",
  },
  batch_inspection: { what: "The inputs", advice: "Pass inputs to run.step()." },
  gradient_health: {
    what: "Gradients and updates",
    advice: "Watch the optimizer whose step() the loop calls. Sharded parameters cannot be read.",
  },
  gradient_noise_scale: {
    what: "The gradient's noise scale and confusion",
    advice: "Accumulate gradients over equal micro-batches, or call run.slices().",
  },
  plasticity: {
    what: "Dormant units and rank",
    advice: "They need linear or convolutional layers with an activation, outside torch.compile.",
  },
  neural_collapse: {
    what: "Neural collapse",
    advice:
      "It needs one class for each row as labels in run.step(), and a last linear layer outside torch.compile.",
  },
  area_under_margin: {
    what: "Wrong labels, and hard or forgotten examples",
    advice: "Pass logits, labels and ids to run.step(), with one class for each row.",
  },
};
