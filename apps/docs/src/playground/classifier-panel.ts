import { html } from "@evaltrap/charts";
import { find, numberIn, show } from "./dom.ts";
import { download, fileField, fileMarkup } from "./file-field.ts";
import { createRunner } from "./runner.ts";

const MENUS = {
  label: "Column of true classes",
  id: "Id column, if not found",
  cluster: "Rows that belong together",
};

export function startClassifierPanel(panel: HTMLElement): void {
  const menus = Object.entries(MENUS).map(
    ([name, title]) => html`<label>${title}<select name="${name}"></select></label>`,
  );
  show(
    panel,
    html`<div class="fields">
${fileMarkup("classes", "Drop or choose the table with the true classes")}
${fileMarkup("predicted", "Drop or choose the predictions")}
</div>
<button class="example">Try an example</button>
<div class="fields">${menus}
<label>Threshold, for two classes<input type="number" min="0" max="1" step="any" placeholder="none"></label>
<label>The positive one of two classes<input type="text" name="positive" placeholder="the later in order"></label>
<label class="tick"><input type="checkbox" name="byPosition"> Match rows by their order</label>
</div>`,
  );
  const runner = createRunner(panel);
  const truth = fileField(panel, "classes", () => listColumns());
  const predictions = fileField(panel, "predicted", score);
  const field = (name: string): HTMLInputElement => find(panel, `[name=${name}]`);
  let isListed = false;

  function listColumns(label = field("label").value): void {
    const { file } = truth;
    if (!file) return;
    isListed = false;
    runner.run(
      "columns",
      () => file,
      (columns) => {
        for (const name of Object.keys(MENUS)) {
          const kept = name === "label" ? label : field(name).value;
          const options = ["", ...columns].map(
            (column) =>
              html`<option value="${column}" ${column === kept && "selected"}>${column}</option>`,
          );
          show(field(name), html`${options}`);
        }
        isListed = true;
        score();
      },
    );
  }

  function score(): void {
    const [label, id, cluster, positive] = ["label", "id", "cluster", "positive"].map(
      (name) => field(name).value || undefined,
    );
    const [classes, predicted] = [truth.file, predictions.file];
    if (!classes) runner.say("Choose the table with the true classes.");
    else if (!isListed) listColumns();
    else if (!predicted) runner.say("Choose the predictions.");
    else if (!label) runner.say("Choose the column of true classes.");
    else {
      const threshold = numberIn(find(panel, "[type=number]"));
      const options = {
        label,
        id,
        cluster,
        positive,
        threshold,
        byPosition: field("byPosition").checked,
      };
      runner.run(
        "classify",
        async () => ({ truth: await classes, predictions: await predicted, options }),
        runner.showResult,
      );
    }
  }

  panel.addEventListener("change", score);
  find(panel, ".example").addEventListener("click", () => {
    truth.set(
      "patients.csv",
      download(new URL("../../examples/patients.csv", import.meta.url), "patients.csv"),
    );
    predictions.set(
      "readmissions.csv",
      download(new URL("../../examples/readmissions.csv", import.meta.url), "readmissions.csv"),
    );
    listColumns("readmitted");
  });
}
