import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

/** test/support/build.ts says why. The tests of `npm start` still cover the Worker that starts from the sources. */
const builtWorker = {
  name: "built Worker",
  transform: (code, id) =>
    id.endsWith("src/workers/new-worker.ts")
      ? code.replace('new URL("./worker.cjs", import.meta.url)', 'process.env.TEST_BUILD + "/worker.cjs"')
      : undefined,
};

/** These replace modules or the environment, so each gets a process of its own. */
const ISOLATED = [
  "test/cli/progress.test.ts",
  "test/compiler/passes.test.ts",
  "test/library/refusals.test.ts",
  "test/loader/*.test.ts",
];

export default defineConfig({
  plugins: [builtWorker],
  test: {
    projects: [
      { extends: true, test: { name: "isolated", include: ISOLATED } },
      // The rest share their processes, in which the engine is loaded and warmed up only once.
      { extends: true, test: { name: "shared", include: ["test/**/*.test.ts"], exclude: ISOLATED, isolate: false } },
    ],
    globalSetup: ["test/support/build.ts"],
    setupFiles: ["test/support/seed.ts"],
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // What the tests compile stays out of the user's own cache.
    env: { XDG_CACHE_HOME: resolve("node_modules/.cache") },
  },
});
