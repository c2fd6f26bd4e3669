import { existsSync } from "node:fs";
import { join } from "node:path";
import { type OwnedFolder, withFolder } from "@evaltrap/files";

export const ENTRIES = {
  stability: "stability",
  protocol: "protocol",
  results: "suite.json",
  report: "report.html",
} as const;

const RECORD = ".evaltrap-suite";

/** Holds the suite's folder for some steps, and first removes the report that they will outdate. */
export function withSuiteFolder<Result>(
  out: string,
  work: (folder: OwnedFolder) => Promise<Result>,
): Promise<Result> {
  const { stability, protocol, results, report } = ENTRIES;
  const kind = {
    command: "suite",
    // The suite never writes protocol.json. Listing it keeps the suite out of an evidence bundle.
    entries: [`${stability}/`, `${protocol}/`, results, report, "protocol.json"],
    isOwn: () => existsSync(join(out, RECORD)),
  };
  return withFolder(out, kind, {}, async (folder) => {
    await folder.write(RECORD, '{ "schema_version": 1 }\n');
    folder.remove(report);
    folder.remove(results);
    return work(folder);
  });
}
