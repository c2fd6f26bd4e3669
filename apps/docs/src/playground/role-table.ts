import { html } from "@evaltrap/charts";
import { counted } from "@evaltrap/outcomes";
import { find, show } from "./dom.ts";

/** Named as the command's flags, which the audit's advice mentions. */
const ROLES = ["target", "metrics", "controls", "cluster", "groupby", "categorical"] as const;
const MOST_SHOWN = 30;

export type Roles = Record<(typeof ROLES)[number], string[]>;

export interface RoleTable {
  roles(): Roles;
  /** Lists these columns. Each keeps the roles that it had, unless others are given. */
  list(columns: readonly string[], roles?: Roles): void;
}

/** A row for each column, which may have several roles. */
export function roleTable(place: HTMLElement, onChange: () => void): RoleTable {
  show(place, html`<label>Find a column<input type="search"></label><div class="rows"></div>`);
  const [filter, rows] = [find<HTMLInputElement>(place, "input"), find(place, ".rows")];
  let columns: readonly string[] = [];
  let roles: Roles = {
    target: [],
    metrics: [],
    controls: [],
    cluster: [],
    groupby: [],
    categorical: [],
  };

  const draw = (): void => {
    const matching = columns.filter((name) =>
      name.toLowerCase().includes(filter.value.toLowerCase()),
    );
    const first = matching.slice(0, MOST_SHOWN);
    const shown = columns.filter(
      (name) => first.includes(name) || ROLES.some((role) => roles[role].includes(name)),
    );
    const more = matching.filter((name) => !shown.includes(name)).length;
    const box = (name: string, role: keyof Roles) =>
      html`<td><input type="${role === "target" ? "radio" : "checkbox"}" name="${role}" value="${name}" aria-label="${name}: ${role}" ${roles[role].includes(name) && "checked"}></td>`;
    show(
      rows,
      html`<div class="scroll"><table><tr><th>column</th>${ROLES.map((role) => html`<th>${role}</th>`)}</tr>
${shown.map((name) => html`<tr><td class="text">${name}</td>${ROLES.map((role) => box(name, role))}</tr>`)}</table></div>
${more > 0 && html`<p class="soft">${counted(more, "more column")}. Type part of a name to find it.</p>`}`,
    );
    place.hidden = columns.length === 0;
  };
  filter.addEventListener("input", draw);
  rows.addEventListener("change", () => {
    for (const role of ROLES)
      roles[role] = [...rows.querySelectorAll<HTMLInputElement>(`[name=${role}]:checked`)].map(
        ({ value }) => value,
      );
    onChange();
  });
  draw();
  return {
    roles: () => roles,
    list(names, given = roles) {
      [columns, roles] = [names, { ...given }];
      for (const role of ROLES) roles[role] = roles[role].filter((name) => names.includes(name));
      draw();
    },
  };
}
