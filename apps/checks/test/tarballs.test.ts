import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { beforeAll, describe, expect, test } from "vitest";
import { publishedPackages, repository } from "../src/workspace.ts";
import { scratch, within } from "./harness.ts";

const BESIDE_THE_CODE = ["LICENSE", "README.md", "package.json"];
const NOTICES = "dist/THIRD_PARTY_NOTICES.txt";

const tarballs = scratch();

beforeAll(async () => {
  const filters = publishedPackages().map(({ name }) => `--filter=${name}`);
  await within(repository)`npm run -s pnpm -- pack ${filters} --out ${join(tarballs, "%s.tgz")}`;
});

describe.each(publishedPackages())("$name", ({ name }) => {
  let bytes: Uint8Array;
  let files: Map<string, string>;

  beforeAll(async () => {
    const tarball = join(tarballs, `${name.slice(1).replace("/", "-")}.tgz`);
    bytes = new Uint8Array(readFileSync(tarball));
    const { stdout } = await within(repository)`tar -tzf ${tarball}`;
    const unpacked = createPackageFromTarballData(bytes);
    const read = (path) => unpacked.tryReadFile(`/node_modules/${name}/${path}`);
    const paths = stdout.split("\n").map((path) => path.replace("package/", ""));
    files = new Map(paths.map((path) => [path, read(path)]));
  });

  test("passes publint", async () => {
    const { messages } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
    // ONNX Runtime's loader is an ES module that makes its own `require`, which publint takes for CommonJS.
    const isLoader = ({ args }) => args.actualFilePath === "/dist/ort-wasm-simd-threaded.mjs";
    expect(messages.filter((message) => !isLoader(message))).toEqual([]);
  });

  test("has types that resolve for Node's ES modules and for bundlers", async () => {
    const { types, problems = [] } = await checkPackage(createPackageFromTarballData(bytes));
    const isLibrary = "exports" in JSON.parse(files.get("package.json"));
    expect(Boolean(types)).toBe(isLibrary);
    // The packages are ES modules only.
    const ignored = ["node10", "node16-cjs"];
    expect(problems.filter(({ resolutionKind }) => !ignored.includes(resolutionKind))).toEqual([]);
  });

  test("holds only code, types, licences and its README", () => {
    const others = [...files.keys()].filter(
      (path) => !/^dist\/.*\.([cm]?js|wasm|d\.ts)$/.test(path),
    );
    expect(others.filter((path) => path !== NOTICES).sort()).toEqual(BESIDE_THE_CODE);
  });

  test("gives notice of every package that it inlines", () => {
    const regions = [...files.values()]
      .join()
      .matchAll(/#region .*node_modules\/((@.*?\/)?.*?)\//g);
    const inlined = new Set([...regions].map(([, library]) => library));
    const noticed = files.get(NOTICES)?.split("\n") ?? [];
    expect([...inlined].filter((library) => !noticed.includes(library))).toEqual([]);
  });
});
