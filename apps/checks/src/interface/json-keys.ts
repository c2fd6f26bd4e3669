import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execaSync } from "execa";
import { repository } from "../workspace.ts";

const INPUTS = [
  ["datasets", "datasets"],
  ["apps/docs/examples", "examples"],
  ["apps/docs/public/language-models", "replies"],
  ["apps/cli/test/stored/fixtures/925a10d", "stored"],
];
const TRAP = "datasets/data/boundary_trap.csv";
const [EXACT, SHORTCUT] = ["exact", "shortcut"].map(
  (folder) => `${folder}/boundary_trap_baseline_predictions.csv`,
);

/** One use of each command, by the label of its lines. Later ones read what earlier ones wrote. */
const USES: [label: string, commandLine: string][] = [
  ["generate", "generate --rows 200 --out drawn"],
  ["baseline", "baseline --out exact"],
  ["baseline", "baseline --kind single-surface --out shortcut"],
  ["score", `score ${SHORTCUT} ${TRAP} --max-false-rescue 0.1`],
  ["score folders", "score shortcut datasets --min-accuracy 0.5"],
  ["compare", `compare ${EXACT} ${SHORTCUT} --truth ${TRAP}`],
  [
    "score --label",
    "score examples/readmissions.csv examples/patients.csv --label readmitted --min accuracy=0.5",
  ],
  [
    "compare --label",
    `compare ${EXACT} ${SHORTCUT} --truth ${TRAP} --label label_stable --id scenario_id`,
  ],
  ["prompts", `prompts ${TRAP} --rows 8 --out prompts.jsonl`],
  ["score replies", `score replies/SmolLM2-135M-Instruct ${TRAP}`],
  ["compare replies", `compare replies/flan-t5-small replies/flan-t5-base --truth ${TRAP}`],
  ["diagnose", "diagnose examples/iris-run.log"],
  ["decide", "decide examples/runs.csv --target metrics.acc --settings lr,wd,optimizer"],
  ["plot", `plot --pred ${SHORTCUT} --truth ${TRAP} --out plot.svg`],
  ["train", `train ${TRAP} --label label_stable --epochs 6 --paired --out run`],
  ["train", "train examples/iris.csv --label species --learning-rate 1e30 --out diverged"],
  ["predict", `predict run ${TRAP} --out predicted.csv`],
  ["score", `score predicted.csv ${TRAP} --prediction-column probability_1 --threshold 0.5`],
  ["labels", "labels examples/iris.csv --label species --out suspects.csv"],
  ["sweep", "sweep stored/grid.json --jobs 1 --out sweep"],
  [
    "audit",
    "audit examples/runs.csv --metrics metrics.* --target metrics.acc --controls lr,wd --groupby optimizer --measures --bootstrap 20",
  ],
  ["protocol run", "protocol run --out bundle"],
  ["protocol verify", "protocol verify bundle"],
  ["suite", "suite --out results"],
  ["error", "score absent.csv absent.csv"],
];

/** The path of every key that the built command prints under `--json`, on the examples. */
export function jsonKeyLines(): string[] {
  const cwd = mkdtempSync(join(tmpdir(), "evaltrap-interface-"));
  try {
    for (const [source, name] of INPUTS) {
      cpSync(join(repository, source), join(cwd, name), { recursive: true });
    }
    const bin = join(repository, "apps/cli/dist/bin.js");
    return USES.flatMap(([label, commandLine]) => {
      const args = [bin, ...commandLine.split(" "), "--json"];
      const result = JSON.parse(execaSync(process.execPath, args, { cwd, reject: false }).stdout);
      if (result.error && label !== "error") throw new Error(result.error.message);
      return keysOf(result, `${label} `);
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Whether a run has warnings is no promise, so their keys are left to the exported type. */
function keysOf(value: unknown, path: string): string[] {
  if (typeof value !== "object" || value === null || path.endsWith(".warnings")) return [];
  if (Array.isArray(value)) return value.flatMap((item) => keysOf(item, `${path}[]`));
  return Object.entries(value).flatMap(([key, inner]) => [
    `${path}.${key}`,
    ...keysOf(inner, `${path}.${key}`),
  ]);
}
