import {
  areaUnderMargin,
  batchInspection,
  dataMap,
  el2n,
  type Finding,
  forgetting,
  type GradientHealthReading,
  gradientConfusion,
  gradientHealth,
  gradientNoiseScale,
  type Instrument,
  neuralCollapse,
  type PlasticityReading,
  plasticity,
} from "@evaltrap/diagnostics";
import { GRADIENT_DEFAULTS, percent, toFinding } from "@evaltrap/diagnostics/internal";

const HIGH_UPDATE_RATIO = GRADIENT_DEFAULTS.highUpdateRatio;
/** Adam's first steps move every weight by the full rate, however healthy the run. */
const FIRST_JUDGED_STEP = 3;
/** A model with a smaller norm or fewer tensors, such as a linear probe, starts near zero. */
const [LEAST_MODEL_NORM, FEWEST_TENSORS] = [3, 4];
const [DEAD_SHARE, ROWS_TO_BE_DEAD] = [0.9, 16];

/** Every instrument that a log can feed, with the judgements that real networks need changed. */
export function logInstruments(): Instrument[] {
  // Summaries make the trackers grow.
  const size = { examples: 1 };
  return [
    // PyTorch itself refuses labels that do not match the rows, whose axis need not be the first.
    without("row-count-mismatch", batchInspection()),
    // GradientFlow judges this by layer, and over two measurements.
    without("vanished-gradient", withModelUpdate(gradientHealth())),
    advised(gradientNoiseScale()),
    advised(gradientConfusion()),
    forSparseLayers(plasticity()),
    without("too-few-rows", neuralCollapse()),
    ...[areaUnderMargin, el2n, forgetting, dataMap].map((tracker) =>
      advised(afterEnoughVisits(tracker(size))),
    ),
  ];
}

/** Also judges the whole model's update, since the instrument allows large ones during warm-up. */
function withModelUpdate(instrument: Instrument<GradientHealthReading>): Instrument {
  return adjusted(instrument, (findings) => {
    const ratio = instrument.summary().update_ratio ?? 0;
    if (ratio < HIGH_UPDATE_RATIO || findings.some(({ code }) => code === "high-update-ratio"))
      return findings;
    const { step = 0, parameter_norm, tensors = [] } = instrument.reading() ?? {};
    const isLarge = (parameter_norm ?? 0) >= LEAST_MODEL_NORM && tensors.length >= FEWEST_TENSORS;
    if (step < FIRST_JUDGED_STEP || !isLarge) return findings;
    const finding = toFinding(instrument.name, {
      code: "high-update-ratio",
      severity: "warning",
      value: ratio,
      threshold: HIGH_UPDATE_RATIO,
      message: `One step changed the whole model by ${percent(ratio)}.`,
      advice: "Lower the rate tenfold, or warm it up.",
    });
    return [...findings, finding];
  });
}

/** Healthy pretrained networks have layers that are half dormant on one batch, or use few directions. */
function forSparseLayers(instrument: Instrument<PlasticityReading>): Instrument {
  return adjusted(instrument, (findings) => {
    const layers = findings.length > 0 ? (instrument.reading()?.layers ?? []) : [];
    const dead = layers.filter(
      ({ score, dormant_share, rows }) =>
        score === 0 || ((dormant_share ?? 0) >= DEAD_SHARE && rows >= ROWS_TO_BE_DEAD),
    );
    return findings.map((finding) => {
      const isDead = dead.some(({ name }) => name === finding.subject);
      return finding.code !== "low-plasticity" || isDead
        ? finding
        : { ...finding, severity: "info" };
    });
  });
}

/** In the first epochs, many margins are negative whatever the labels. */
function afterEnoughVisits(instrument: Instrument): Instrument {
  return adjusted(instrument, (findings) => {
    const isEarly = findings.some(({ code }) => code === "too-few-visits");
    return findings.filter(({ code }) => !isEarly || code !== "noisy-labels");
  });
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
