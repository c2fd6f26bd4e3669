import { startAuditPanel } from "./audit-panel.ts";
import { startClassifierPanel } from "./classifier-panel.ts";
import { find } from "./dom.ts";
import { startScorePanel } from "./score-panel.ts";
import { startSurfacesPanel } from "./surfaces-panel.ts";

const PANELS = {
  classifier: startClassifierPanel,
  audit: startAuditPanel,
  surfaces: startSurfacesPanel,
  score: startScorePanel,
};

/** The site changes pages without a reload, so a reader who comes back gets the panels as they were. */
const started = new Map<string, HTMLElement>();

export function startPlayground(): void {
  for (const [id, start] of Object.entries(PANELS)) {
    const [place, earlier] = [find(document, `#${id}`), started.get(id)];
    if (earlier) place.replaceWith(earlier);
    else start(place);
    started.set(id, earlier ?? place);
  }
}
