import { writeFileSync } from "node:fs";
import { compareWithSnapshot } from "./snapshot.ts";

// Adds what is new to the snapshot. It never removes a promise.
for (const { path, lines, broken, added } of await compareWithSnapshot()) {
  if (broken.length > 0) {
    console.error(`${path} promises what no longer holds:\n  ${broken.join("\n  ")}`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, `${lines.join("\n")}\n`);
    console.log(`${path}: ${added.length} added`);
  }
}
