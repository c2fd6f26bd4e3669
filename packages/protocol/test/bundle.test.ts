import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runProtocol } from "@evaltrap/protocol";
import { checkWording, verifyBundle } from "@evaltrap/protocol/evidence";
import { describe, expect, test } from "vitest";
import { configurations } from "../src/configurations.ts";
import { protocolHash, sha256 } from "../src/definition.ts";
import { copyOfPublished, published, scratch } from "./harness.ts";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

function edit(folder: string, name: string, change: (text: string) => string) {
  const before = read(folder, name);
  expect(change(before)).not.toBe(before);
  writeFileSync(join(folder, name), change(before));
}

/** Edits a file and makes the manifest agree, so that only the recomputation can tell. */
function forge(folder: string, name: string, change: (text: string) => string) {
  const before = sha256(read(folder, name));
  edit(folder, name, change);
  edit(folder, "manifest.json", (text) => text.replaceAll(before, sha256(read(folder, name))));
}

const setCell = (line: number, column: string, value: string) => (text: string) => {
  const rows = text.split("\n").map((row) => row.split(","));
  rows[line][rows[0].indexOf(column)] = value;
  return rows.map((row) => row.join()).join("\n");
};

test("the protocol is the one that the published evidence was made with", async () => {
  const verification = await verifyBundle(published);
  expect(verification).toMatchObject({ verified: true });
  expect(verification.evidence.manifest.protocol_sha256).toBe(protocolHash());
});

test("run ids are as specified, and z(text) is SciPy's", () => {
  const [first] = configurations();
  expect(configurations().map(({ run_id }) => run_id)).toContain("noise=0.1|lr=0.005|wd=0|seed=11");
  // scipy.stats.norm.ppf((int(sha256(text).hexdigest()[:12], 16) + 0.5) / 2**48)
  expect(first.run_id).toBe("noise=0|lr=0.001|wd=0|seed=11");
  expect(first.random_metric).toBeCloseTo(1.652155445973734, 12);
  expect(first.confounded_lr_proxy).toBeCloseTo(3 + 0.05 * 0.11282832816414697, 12);
});

describe("verify", () => {
  test("catches an edited row by its hash", async () => {
    const folder = copyOfPublished();
    edit(folder, "paired_runs.csv", setCell(1, "test_loss", "0.1"));
    expect((await verifyBundle(folder)).problems).toEqual([
      "paired_runs.csv does not have the hash that the manifest records.",
    ]);
  });

  test.each([
    ["paired_runs.csv", setCell(1, "parameter_hash", "abc"), "non_interference.passed"],
    ["paired_runs.csv", setCell(1, "validation_loss", "oops"), "non_interference.passed"],
    ["paired_runs.csv", setCell(60, "mean_grad_norm", "9"), "mean_grad_norm.raw_r"],
    ["paired_runs.csv", setCell(1, "random_metric", "0"), "does not follow from the protocol"],
    ["paired_runs.csv", setCell(0, "seed", "sprout"), '"seed"'],
    ["known_failure_results.csv", setCell(2, "detected_warning", "false"), "known_failures.passed"],
    ["aum_label_noise_results.csv", setCell(1, "auroc", "0.9"), "label_ranking.mean_auroc"],
    ["mbe_results.csv", (text) => text.replace(/pooled,random_metric.*\n/, ""), "random_metric"],
    ["benchmark_summary.json", (text) => text.replace("true", "false"), "non_interference.passed"],
    ["mbe_report.md", (text) => `${text}Production-proven!`, "wording rule"],
    ["protocol.json", (text) => text.replace("0.75", "0.5"), "another protocol"],
  ])("catches a forged %s (%#)", async (name, change, problem) => {
    const folder = copyOfPublished();
    forge(folder, name, change);
    expect((await verifyBundle(folder)).problems.join("\n")).toContain(problem);
  });

  test("names a missing file", async () => {
    const folder = copyOfPublished();
    rmSync(join(folder, "mbe_results.csv"));
    expect((await verifyBundle(folder)).problems).toEqual(["mbe_results.csv is missing."]);
    await expect(verifyBundle(scratch())).rejects.toThrow("manifest.json does not exist");
  });

  test.each([
    ['"schema_version": 1', '"schema_version": 2', "upgrade"],
    ['"protocol.md"', '"../protocol.md"', "no valid files"],
    ["{", "", "is not JSON"],
  ])("refuses a manifest with %s as %s", async (from, to, message) => {
    const folder = copyOfPublished();
    edit(folder, "manifest.json", (text) => text.replace(from, to));
    await expect(verifyBundle(folder)).rejects.toThrow(message);
  });
});

describe("reruns", () => {
  const rerun = { reason: "environment-failure", note: "The disk filled up." };

  test.each([undefined, { ...rerun, note: " " }, { ...rerun, reason: "unlucky-control" }])(
    "a bundle is not run into again for %j",
    async (rerun) => {
      const folder = copyOfPublished();
      await expect(runProtocol(folder, { rerun })).rejects.toMatchObject({ code: "bundle-exists" });
      expect(read(folder, "manifest.json")).toBe(read(published, "manifest.json"));
    },
  );

  test("another protocol is no rerun", async () => {
    const folder = copyOfPublished();
    forge(folder, "protocol.json", (text) => text.replace("101", "102"));
    await expect(runProtocol(folder, { rerun })).rejects.toMatchObject({ code: "other-protocol" });
    expect(existsSync(join(folder, "attempts"))).toBe(false);
  });

  test("a folder with no attempt has nothing to rerun, and others' files are safe", async () => {
    const folder = scratch();
    await expect(runProtocol(folder, { rerun })).rejects.toMatchObject({
      code: "nothing-to-rerun",
    });
    writeFileSync(join(folder, "manifest.json"), "mine");
    await expect(runProtocol(folder, { rerun })).rejects.toMatchObject({ code: "folder-in-use" });
    expect(read(folder, "manifest.json")).toBe("mine");
  });

  test("an empty definition, as a full disk can leave, is no attempt", async () => {
    const folder = scratch();
    writeFileSync(join(folder, "protocol.json"), "");
    await expect(runProtocol(folder, { rerun })).rejects.toMatchObject({
      code: "nothing-to-rerun",
    });
  });

  test("every attempt is kept and logged, an interrupted one too", async () => {
    const folder = scratch();
    const first = await runProtocol(folder);
    const firstFiles = readdirSync(folder).map((name) => [name, read(folder, name)]);
    const onProgress = () => {
      throw new Error("power cut");
    };
    await expect(runProtocol(folder, { rerun, onProgress })).rejects.toThrow("power cut");
    await expect(verifyBundle(folder)).rejects.toThrow("did not finish");
    await expect(runProtocol(folder)).rejects.toMatchObject({ code: "bundle-exists" });
    const again = { reason: "interrupted-execution", note: "Power cut." };
    const third = await runProtocol(folder, { rerun: again });

    for (const [name, text] of firstFiles) expect(read(folder, "attempts/1", name)).toBe(text);
    expect((await verifyBundle(folder)).evidence.corrections).toMatchObject([
      { ...rerun, earlier_attempt: "attempts/1" },
      { ...again, earlier_attempt: "attempts/2" },
    ]);
    expect(read(folder, "mbe_report.md")).toContain("The disk filled up.");
    expect(third.rows.mbe_results).toEqual(first.rows.mbe_results);
    rmSync(join(folder, "attempts/1/mbe_results.csv"));
    expect((await verifyBundle(folder)).problems).toEqual([
      "attempts/1/mbe_results.csv is missing.",
    ]);
  });
});

describe("the wording rule", () => {
  const page = `A controlled\nsynthetic benchmark: <a href="e/protocol.md">how</a>, [data](e/benchmark_summary.json).`;

  test("holds for a page that says what it shows, and for the bundle's own pages", () => {
    const pages = [page, read(published, "mbe_report.md"), read(published, "protocol.md")];
    expect(pages.flatMap((each) => checkWording(each))).toEqual([]);
  });

  test.each([
    [page.replace("synthetic", ""), "does not say"],
    [page.replace(/(controlled\s.*?):/, "<!-- $1 -->"), "does not say"],
    [page.replace("e/protocol.md", "#"), "link to the protocol"],
    [page.replace("benchmark_summary", "other"), "link to the machine-readable results"],
    [`${page} A <b>Real‑World</b>\naverage.`, '"real-world average"'],
    [`${page} It is **production-proven**.`, '"production-proven"'],
    [`${page} So our metrics are reliable.`, '"metrics are reliable"'],
  ])("catches breach %#", (breaching, breach) => {
    expect(checkWording(breaching)).toEqual([expect.stringContaining(breach)]);
  });

  test("asks of other pages only that they do not overclaim", () => {
    expect(checkWording("Install it.", { showsResults: false })).toEqual([]);
    expect(checkWording("Production-proven.", { showsResults: false })).toHaveLength(1);
  });
});
