import { InputError } from "@evaltrap/outcomes";
import { integerOption, Option } from "@evaltrap/terminal";

type Backend = "auto" | "native" | "wasm";

/** For every command that runs ONNX Runtime. */
export function backendOption(): Option<
  "--backend <name>",
  undefined,
  "auto",
  undefined,
  false,
  Backend
> {
  return new Option("--backend <name>", "the build of ONNX Runtime; auto falls back to wasm")
    .choices<Backend[]>(["auto", "native", "wasm"])
    .default("auto" as const);
}

/** For every command that judges the protocol's gates. */
export function strictOption(): Option<"--strict"> {
  return new Option("--strict", "also exit 1 when the protocol's negative control fails");
}

/** For every command that trains in child processes. */
export function jobsOption(): Option<"--jobs <n>", undefined, undefined, number> {
  return new Option("--jobs <n>", "runs to train at once (default: one for each core)").argParser(
    integerOption({ min: 1, max: 1024 }),
  );
}

/** A parser for the name of a file that will hold CSV, whatever its ending promises. */
export function csvFileOption(path: string): string {
  const ending = /\.(parquet|jsonl?|xlsx?|tsv|html)$/i.exec(path)?.[0];
  if (ending === undefined) return path;
  throw new InputError("usage", `${path} would hold CSV, not ${ending}. End its name in .csv.`);
}

export function headerOption(): Option<"--no-header"> {
  return new Option(
    "--no-header",
    "the first line is data; the columns are column1, column2 and so on",
  );
}
