import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withFolder } from "@evaltrap/files";
import { afterEach, beforeEach, expect, test } from "vitest";
import { machineId, startTimeOf } from "../src/processes.ts";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "evaltrap-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

const KIND = {
  command: "test",
  entries: ["record", "result"],
  isOwn: () => existsSync(join(folder, "record")),
};
const hold = (work, inputs = []) => withFolder(folder, KIND, { inputs }, work);
const write = (inputs = []) => hold((owned) => owned.write("result", "new"), inputs);
const put = (name, text = "") => writeFileSync(join(folder, name), text);

test("an entry is replaced only in a folder that has the command's record", async () => {
  put("result", "mine");
  await expect(write()).rejects.toThrow("evaltrap test did not write it");
  expect(readdirSync(folder)).toEqual(["result"]);
  put("record");
  await expect(write([join(folder, "result")])).rejects.toMatchObject({ code: "output-is-input" });
  await write();
  expect(readFileSync(join(folder, "result"), "utf8")).toBe("new");
});

test("an empty entry and a draft are cleared away, and other files stay", async () => {
  for (const name of ["result", ".result.7.partial", ".other.7.partial"]) put(name);
  await write();
  expect(readdirSync(folder)).toEqual([".other.7.partial", "result"]);
});

test("of several that start together, no two hold the folder at once", async () => {
  let holders = 0;
  const work = async () => {
    expect(++holders).toBe(1);
    await sleep(600);
    holders--;
  };
  const ends = await Promise.allSettled([hold(work), hold(work), hold(work)]);
  expect(ends.map(({ reason }) => reason?.code)).toEqual([
    undefined,
    "folder-in-use",
    "folder-in-use",
  ]);
  expect(readdirSync(folder)).toEqual([]);
});

test("a process keeps its lock without a heartbeat, and loses it by ending", async () => {
  const child = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
  put(`.evaltrap-lock-${machineId()}-${child.pid}-${startTimeOf(child.pid)}-a`);
  await expect(write()).rejects.toThrow("Another evaltrap command is running");
  child.kill("SIGKILL");
  await once(child, "exit");
  await write();
  expect(readdirSync(folder)).toEqual(["result"]);
});

test("a lock from another machine holds for as long as its heartbeat", async () => {
  const lock = ".evaltrap-lock-elsewhere-1-1-a";
  put(lock);
  const beating = setInterval(() => utimesSync(join(folder, lock), new Date(), new Date()), 50);
  await expect(write()).rejects.toMatchObject({ code: "folder-in-use" });
  clearInterval(beating);
  await write();
  expect(readdirSync(folder)).toEqual(["result"]);
});

test("a holder whose lock was taken writes nothing more", async () => {
  const work = (owned) => {
    rmSync(join(folder, readdirSync(folder)[0]));
    return owned.write("result", "late");
  };
  await expect(hold(work)).rejects.toMatchObject({ code: "folder-in-use" });
  expect(readdirSync(folder)).toEqual([]);
});
