import { didYouMean, InputError, listSome, quoted } from "@evaltrap/outcomes";

export const FIGURE_NAMES = [
  "accuracy",
  "balanced_accuracy",
  "macro_f1",
  "roc_auc",
  "average_precision",
  "log_loss",
  "brier_score",
  "calibration_error",
] as const;
export type FigureName = (typeof FIGURE_NAMES)[number];

export const CLASS_FIGURE_NAMES = [
  "precision",
  "recall",
  "f1",
  "roc_auc",
  "average_precision",
] as const;
export type ClassFigureName = (typeof CLASS_FIGURE_NAMES)[number];

interface Figure {
  /** As it stands inside a sentence. */
  title: string;
  isLoss?: true;
  isPercent?: true;
}

export const FIGURES: Readonly<Record<FigureName | ClassFigureName, Figure>> = {
  accuracy: { title: "accuracy", isPercent: true },
  balanced_accuracy: { title: "balanced accuracy", isPercent: true },
  macro_f1: { title: "macro F1" },
  roc_auc: { title: "ROC AUC" },
  average_precision: { title: "average precision" },
  log_loss: { title: "log loss", isLoss: true },
  brier_score: { title: "Brier score", isLoss: true },
  calibration_error: { title: "calibration error", isLoss: true },
  precision: { title: "precision", isPercent: true },
  recall: { title: "recall", isPercent: true },
  f1: { title: "F1" },
};

/** A figure of the whole model, such as `macro_f1`, or of one class, such as `recall:spam`. */
export type ChosenFigure =
  { name: FigureName; class?: undefined } | { name: ClassFigureName; class: string };

/** Reads a figure's name. Its class is checked only if `classes` is given. */
export function parseFigure(text: string, classes?: readonly string[]): ChosenFigure {
  const [, start, className] = /^([^:]*)(?::(.*))?$/s.exec(text) ?? [];
  const whole = FIGURE_NAMES.find((name) => name === start);
  if (whole && className === undefined) return { name: whole };
  const name = CLASS_FIGURE_NAMES.find((each) => each === start);
  if (!name || className === undefined) {
    const choices = `${FIGURE_NAMES.join(", ")}, or for one class ${CLASS_FIGURE_NAMES.map((each) => `${each}:CLASS`).join(", ")}`;
    throw new InputError("bad-option", `${quoted(text)} is no figure. Choose from ${choices}.`);
  }
  if (classes && !classes.includes(className)) {
    const wayOut =
      didYouMean(className, classes) || ` Choose from ${listSome(classes.map(quoted))}.`;
    throw new InputError("bad-option", `${quoted(text)} names no class.${wayOut}`);
  }
  return { name, class: className };
}
