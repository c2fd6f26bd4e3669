import { defineConfig } from "vitest/config";

export default defineConfig({
  root: import.meta.dirname,
  ssr: { resolve: { conditions: ["@evaltrap/source", "node"] } },
  test: {
    globalSetup: "test/prepare.ts",
    maxWorkers: 2,
    maxConcurrency: 2,
    // Only guards against hangs: an install from git builds the workspace.
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
