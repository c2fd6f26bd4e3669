import { loadProgram } from "@evaltrap/cli/program";
import { pytorchGates } from "@evaltrap/documents";
import { verifyPytorchBundle } from "@evaltrap/protocol/pytorch";
import { toHtml } from "@evaltrap/report";
import { publishBundle } from "../site/evidence.ts";
import { writeGenerated } from "../site/pages.ts";
import { writeApiPages } from "./api.ts";
import { commandsMarkdown } from "./commands.ts";

writeGenerated(".", "commands.md", commandsMarkdown(await loadProgram()));
// The site's configuration sees only what the packages publish, and this bundle's reader is not among it.
await publishBundle(".", "evidence-pytorch", verifyPytorchBundle, (evidence) =>
  toHtml(pytorchGates(evidence)),
);
await writeApiPages("../../packages", "api");
