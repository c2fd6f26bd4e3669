import { defineConfig } from "tsdown";
import shared from "../../tsdown.config.ts";

// Built apart: in one build the library would share a chunk with the command's Node imports, and
// stop working in a browser. The other entries are only for packages that bundle the source.
export default defineConfig([
  {
    ...shared,
    entry: "src/index.ts",
    platform: "neutral",
    // A part of mathjs tries for Node's crypto, and does without.
    deps: { ...shared.deps, neverBundle: ["crypto"] },
    inputOptions: {
      resolve: {
        conditionNames: ["@evaltrap/source", "browser", "import", "default"],
        mainFields: ["browser", "module", "main"],
      },
    },
  },
  // As CommonJS it starts sooner: importing a Node module as ESM loads all its lazy parts.
  {
    ...shared,
    entry: "src/bin.ts",
    dts: false,
    format: "cjs",
    minify: { mangle: false },
    checks: { ...shared.checks, legacyCjs: false },
  },
]);
