import { readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { type Html, protocolSection } from "@evaltrap/charts";
import { checkWording, type Evidence, verifyBundle } from "@evaltrap/protocol/evidence";
import { zipSync } from "fflate";
import { filesUnder, writeGenerated } from "./pages.ts";

export function publishEvidence(root: string): Promise<Evidence> {
  return publishBundle(root, "evidence", verifyBundle, (evidence) =>
    protocolSection(evidence, "./evidence", "./protocol.html"),
  );
}

/** Verifies a bundle in `public`, and writes its results and protocol for pages to include, and a ZIP file of it. */
export async function publishBundle<Found>(
  root: string,
  name: string,
  verify: (
    folder: string,
  ) => Promise<{ verified: true; evidence: Found } | { verified: false; problems: string[] }>,
  show: (evidence: Found) => Html,
): Promise<Found> {
  const folder = join(root, "public", name);
  const verification = await verify(folder);
  if (!verification.verified)
    throw new Error([`${folder} does not verify:`, ...verification.problems].join("\n  "));
  writeGenerated(root, `${name}.md`, block(show(verification.evidence)));
  // Its title gives way to the page's, and its links lead into the bundle.
  const protocol = readFileSync(join(folder, "protocol.md"), "utf8")
    .replace(/^# .*/, "")
    .replaceAll("](", `](./public/${name}/`);
  writeGenerated(root, `${name}-protocol.md`, protocol);
  const files = filesUnder(folder).filter((path) => extname(path));
  const entries = files.map((path) => [`${name}/${path}`, readFileSync(join(folder, path))]);
  writeFileSync(`${folder}.zip`, zipSync(Object.fromEntries(entries)));
  return verification.evidence;
}

/** One block of HTML: Markdown would end it at an empty line, and `vp-raw` keeps the router out. */
function block({ markup }: Html): string {
  return `<div class="result vp-raw" v-pre>\n${markup.replace(/\n\s*\n/g, "\n")}\n</div>`;
}

/** How a page breaks the wording rule. It shows the results if it quotes any gate's. */
export function wordingBreaches(page: string, { statements }: Evidence): string[] {
  const showsResults = statements.gates.some(({ result }) => page.includes(result));
  return checkWording(page, { showsResults });
}
