import { createHash } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";

/** Equal for processes that number their ids alike. On Linux, a container or a reboot changes it. */
export function machineId(): string {
  const parts = [
    hostname(),
    ifReadable(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8")),
    ifReadable(() => readlinkSync("/proc/self/ns/pid")),
  ];
  return createHash("sha256").update(parts.join()).digest("hex").slice(0, 12);
}

/**
 * When a process of this machine started, in clock ticks since boot, which tells it from a later
 * one with the same id. It is "0" where the system does not say, and undefined once it has ended.
 */
export function startTimeOf(pid: number): string | undefined {
  const status = ifReadable(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  if (status === undefined) return isRunning(pid) ? "0" : undefined;
  // See proc(5). The state is field 3 and the start time field 22; field 2 may hold spaces.
  const fields = status.slice(status.lastIndexOf(")") + 2).split(" ");
  return fields[0] === "Z" ? undefined : fields[19];
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function ifReadable(read: () => string): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
