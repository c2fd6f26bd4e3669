import { html } from "@evaltrap/charts";
import { SPLITS } from "@evaltrap/generator";
import { find, numberIn, show } from "./dom.ts";
import { download, fileField, fileMarkup } from "./file-field.ts";
import { createRunner } from "./runner.ts";

const OWN_FILE = "a file of your own";

export function startScorePanel(panel: HTMLElement): void {
  const choices = [...SPLITS, OWN_FILE].map(
    (name) => html`<option ${name === "boundary_trap" && "selected"}>${name}</option>`,
  );
  show(
    panel,
    html`<div class="fields">
<label>Score against<select>${choices}</select></label>
<label>Threshold, if the predictions are probabilities
<input type="number" min="0" max="1" step="any" placeholder="none"></label>
</div>
<div hidden class="own">${fileMarkup("truth", "Drop or choose the rows to score against")}</div>
<p>${fileMarkup("predictions", "Drop or choose a predictions file")}</p>
<button class="example">Try the single-surface baseline</button>`,
  );
  const runner = createRunner(panel);
  const split = find<HTMLSelectElement>(panel, "select");
  let isBaseline = false;
  const ownTruth = fileField(panel, "truth", score);
  const chosen = fileField(panel, "predictions", () => {
    isBaseline = false;
    score();
  });

  function score(): void {
    const isOwn = split.value === OWN_FILE;
    find(panel, ".own").hidden = !isOwn;
    const truth = isOwn ? ownTruth.file : undefined;
    if (isOwn && !truth) runner.say("Choose the rows to score against.");
    else if (!isBaseline && !chosen.file) runner.say("Choose a predictions file.");
    else {
      const input = async () => ({
        truth: await (truth ?? splitFile(split.value)),
        predictions: isBaseline ? undefined : await chosen.file,
        threshold: numberIn(find(panel, "[type=number]")),
      });
      runner.run("score", input, runner.showResult);
    }
  }
  panel.addEventListener("change", score);
  find(panel, ".example").addEventListener("click", () => {
    isBaseline = true;
    score();
  });
}

function splitFile(split: string): Promise<File> {
  return download(
    new URL(`../../../../datasets/data/${split}.csv`, import.meta.url),
    `${split}.csv`,
  );
}
