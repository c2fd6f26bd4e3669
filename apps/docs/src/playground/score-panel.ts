import { html } from "@evaltrap/charts";
import { predictBaseline, SPLITS } from "@evaltrap/generator";
import { readTruth } from "@evaltrap/scorer";
import { toCsv } from "@evaltrap/table";
import { acceptDrops, chooseFile, fileField, find, show } from "./dom.ts";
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
<div hidden class="own">${fileField("truth", "Drop or choose the rows to score against")}</div>
<p>${fileField("predictions", "Drop or choose a predictions file")}</p>
<button>Try the single-surface baseline</button>`,
  );
  const runner = createRunner(panel);
  const split = find<HTMLSelectElement>(panel, "select");
  const threshold = find<HTMLInputElement>(panel, "[type=number]");
  const ownTruth = find<HTMLInputElement>(panel, "[name=truth]");
  const chosen = find<HTMLInputElement>(panel, "[name=predictions]");
  const truthFile = async (): Promise<File | undefined> =>
    split.value === OWN_FILE ? ownTruth.files?.[0] : splitFile(split.value);

  panel.addEventListener("change", async () => {
    find(panel, ".own").hidden = split.value !== OWN_FILE;
    const [truth, predictions] = [await truthFile(), chosen.files?.[0]];
    if (!truth) return runner.say("Choose the rows to score against.");
    if (!predictions) return runner.say("Choose a predictions file.");
    const cutOff = threshold.value === "" ? undefined : threshold.valueAsNumber;
    runner.run("score", { predictions, truth, threshold: cutOff }, runner.showResult);
  });
  find(panel, "button").addEventListener("click", async () => {
    if (split.value === OWN_FILE) split.value = "boundary_trap";
    chooseFile(chosen, await baselineFile(await splitFile(split.value)));
  });
  acceptDrops(panel);
}

async function splitFile(split: string): Promise<File> {
  const { default: text } = await import(`../../../../datasets/data/${split}.csv?raw`);
  return new File([text], `${split}.csv`);
}

async function baselineFile(split: File): Promise<File> {
  const { ids, manifold, variables, contentScore } = await readTruth(await split.text());
  const columns = { ...variables, content_score: contentScore };
  const stable = predictBaseline("single-surface", manifold, columns);
  const rows = Array.from(stable, (prediction, row) => [ids.at(row), prediction]);
  return new File([toCsv(["scenario_id", "prediction"], rows)], "single-surface.csv");
}
