import { html } from "@evaltrap/charts";
import { find, show } from "./dom.ts";
import { download, fileField, fileMarkup } from "./file-field.ts";
import { type Roles, roleTable } from "./role-table.ts";
import { createRunner } from "./runner.ts";

const EXAMPLE_ROLES: Roles = {
  target: ["metrics.acc"],
  metrics: ["metrics.sharpness", "metrics.grad_norm", "metrics.random"],
  controls: ["lr", "wd", "optimizer"],
  cluster: ["config_id"],
  groupby: [],
  categorical: [],
};

export function startAuditPanel(panel: HTMLElement): void {
  show(
    panel,
    html`<p>${fileMarkup("ledger", "Drop or choose a ledger")}</p>
<button class="example">Try an example ledger</button>
<div class="roles"></div>
<div class="fields">
<label class="tick"><input type="checkbox" name="unfinished"> Keep unfinished runs</label>
<label class="tick"><input type="checkbox" name="bootstrap"> Give the classic result intervals, which is slow</label>
</div>`,
  );
  const runner = createRunner(panel);
  const ledger = fileField(panel, "ledger", () => listColumns());
  const table = roleTable(find(panel, ".roles"), audit);
  const isTicked = (name: string): boolean =>
    find<HTMLInputElement>(panel, `[name=${name}]`).checked;

  function listColumns(roles?: Roles): void {
    const { file } = ledger;
    if (!file) return;
    runner.run(
      "columns",
      () => file,
      (columns) => {
        table.list(columns, roles);
        audit();
      },
    );
  }

  function audit(): void {
    const { file } = ledger;
    const {
      target: [target],
      ...roles
    } = table.roles();
    if (file && target !== undefined && roles.metrics.length > 0 && roles.controls.length > 0) {
      const options = {
        ...roles,
        target,
        keepUnfinished: isTicked("unfinished"),
        bootstrap: isTicked("bootstrap") ? undefined : 0,
      };
      runner.run("audit", async () => ({ ledger: await file, options }), runner.showResult);
    } else {
      runner.say("Choose a target, at least one metric and at least one control.");
    }
  }

  find(panel, ".fields").addEventListener("change", audit);
  find(panel, ".example").addEventListener("click", () => {
    ledger.set(
      "runs.csv",
      download(new URL("../../examples/runs.csv", import.meta.url), "runs.csv"),
    );
    listColumns(EXAMPLE_ROLES);
  });
}
