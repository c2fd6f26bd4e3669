import { readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { protocolSection } from "@evaltrap/charts";
import { pytorchGates } from "@evaltrap/documents";
import { checkWording, type Evidence, verifyBundle } from "@evaltrap/protocol/evidence";
import { verifyPytorchBundle } from "@evaltrap/protocol/pytorch";
import { type Html, toHtml } from "@evaltrap/report";
import { zipSync } from "fflate";
import { filesUnder, writeGenerated } from "./pages.ts";

/** Verifies both bundles, writes what the evidence pages include and offer, and returns the first. */
export async function publishEvidence(root: string): Promise<Evidence> {
  const evidence = await verified(root, "evidence", verifyBundle);
  const pytorch = await verified(root, "evidence-pytorch", verifyPytorchBundle);
  writeGenerated(
    root,
    "evidence.md",
    block(protocolSection(evidence, "./evidence", "./protocol.html")),
  );
  writeGenerated(root, "evidence-pytorch.md", block(toHtml(pytorchGates(pytorch))));
  return evidence;
}

async function verified<Found>(
  root: string,
  name: string,
  verify: (
    folder: string,
  ) => Promise<{ verified: true; evidence: Found } | { verified: false; problems: string[] }>,
): Promise<Found> {
  const folder = join(root, "public", name);
  const verification = await verify(folder);
  if (!verification.verified)
    throw new Error([`${folder} does not verify:`, ...verification.problems].join("\n  "));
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
