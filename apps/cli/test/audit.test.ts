import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evaltrap, repository, scratch } from "./harness.ts";

const fixture = (name: string) => join(repository, "packages/mbe/test/fixtures", name);
const clean = fixture("clean.csv");
const flags = "--metrics sharpness --target acc --controls lr,norm,shift --bootstrap 50".split(" ");

test("the text leads with the verdict, and warnings go to standard error", () => {
  const input = readFileSync(fixture("mlflow-download.csv"), "utf8");
  const { status, stdout, stderr } = evaltrap(["audit", "-", ...flags], { input });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /sharpness predicts acc.*sharpness +supported +-0\.\d\d +\[.*Runs left out: 1 failed/s,
  );
  expect(stdout).not.toContain("survives");
  expect(evaltrap(["audit", clean, ...flags, "--classic"]).stdout).toContain("survives");
  expect(stderr).toContain("1 failed");
});

test("mbe-eval's flags give its columns, and the JSON file is what --json prints", () => {
  const cwd = scratch();
  const peerFlags = ["--csv", clean, "--seed", "3", "--output", "r.md", "--results", "r.csv"];
  const run = evaltrap(["audit", ...peerFlags, ...flags, "--out", "r.json", "--json"], { cwd });
  expect(run.json()).toMatchObject({ schema_version: 1, seed: 3, results: [{ n: 40 }] });
  expect(readFileSync(join(cwd, "r.json"), "utf8")).toBe(run.stdout);
  expect(readFileSync(join(cwd, "r.csv"), "utf8")).toMatch(
    /^group,metric,target,controls,n,raw_r,raw_p,partial_r,partial_p,delta_partial_minus_raw,classification,raw_ci_low,raw_ci_high,partial_ci_low,partial_ci_high,delta_ci_low,delta_ci_high,verdict,q,/,
  );
});

test("every report has group, interval and verdict, and keeps a hostile name as text", () => {
  const cwd = scratch();
  const name = "=<b>x|</b>";
  writeFileSync(join(cwd, "runs.csv"), readFileSync(clean, "utf8").replace("sharpness", name));
  const endings = ["md", "csv", "html", "svg"];
  const { results } = evaltrap(
    [
      ...`audit runs.csv --metrics ${name} --target acc --controls lr --groupby norm --json`.split(
        " ",
      ),
      ...endings.flatMap((ending) => ["--out", `r.${ending}`]),
    ],
    { cwd },
  ).json();
  const [md, csv, html, svg] = endings.map((ending) =>
    readFileSync(join(cwd, `r.${ending}`), "utf8"),
  );
  for (const report of [md, csv, html, svg])
    expect(report).toMatch(/supported.*norm=None|norm=None.*supported/s);
  for (const report of [md, html]) expect(report).toContain(results[0].adjusted_ci_low.toFixed(2));
  for (const report of [md, html, svg]) expect(report).not.toContain("<b>");
  expect(csv).toContain(`'${name}`);
  expect(html.match(/<svg/g)).toHaveLength(results.length);
});

test.each([
  [[fixture("bad-wandb-chart.csv")], "one row per step"],
  [[clean, "--target", "ac"], 'Did you mean "acc"?'],
  [["absent.csv"], "absent.csv"],
  [[], "Name one ledger"],
  [[clean, "--out", "report.pdf"], ".html"],
  [[clean, "--results", clean], "also an input"],
])("exits 2 for %j", (args, message) => {
  const { status, stderr } = evaltrap(["audit", ...flags, ...args]);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});

test("decide names the configuration with the best mean, and draws it", () => {
  const cwd = scratch();
  const input = "lr,seed,loss\n1,1,5\n1,2,5.2\n2,1,1\n2,2,1.2\n3,1,1.1\n3,2,1.3";
  const args = "decide - --target loss --settings lr --out d.html".split(" ");
  expect(evaltrap(args, { cwd, input }).stdout).toMatch(
    /Best: lr 2\..*1\.100.*from 1 of the 2 others/s,
  );
  expect(readFileSync(join(cwd, "d.html"), "utf8")).toContain("<svg");
});
