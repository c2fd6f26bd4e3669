import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Its standard input closes when the process that holds the other end dies, however it dies. */
const CLEANER = `process.stdin.on("close", () =>
  require("node:fs").rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 5 })).resume()`;

/** A private folder for copies of the user's data. It goes even if this process is killed. */
export function temporaryFolder(prefix: string): { path: string; remove(): void } {
  const path = mkdtempSync(join(tmpdir(), prefix));
  const cleaner = spawn(process.execPath, ["--eval", CLEANER, path], {
    detached: true,
    windowsHide: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: { ...process.env, NODE_OPTIONS: "" },
  });
  // Without a cleaner, `remove` still does its work.
  cleaner.on("error", () => {}).unref();
  return {
    path,
    remove() {
      rmSync(path, { recursive: true, force: true });
      cleaner.stdin.destroy();
    },
  };
}
