import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

/** test/support/build.ts says why. The tests of `npm start` still cover the Worker that starts from the sources. */
const builtWorker = {
  name: "built Worker",
  transform: (code, id) =>
    id.endsWith("src/host/workers.ts")
      ? code.replace('new URL("./worker.cjs", import.meta.url)', 'process.env.TEST_BUILD + "/worker.cjs"')
      : undefined,
};

export default defineConfig({
  plugins: [builtWorker],
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/build.ts"],
    setupFiles: ["test/support/seed.ts"],
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // What the tests compile stays out of the user's own cache.
    env: { XDG_CACHE_HOME: resolve("node_modules/.cache") },
  },
});
