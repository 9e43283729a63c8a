// Bundles the library, the command and the Worker into dist/, or into the folder given as an argument.
// docs/performance.md says what each choice saves at start-up.
import assert from "node:assert";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { build } from "esbuild";
import { androidSources } from "./src/loader/android-sources.ts";
import { DEXER_DIGEST, ENGINE_DIGEST } from "./src/loader/cache/code-digest.ts";
import { pageAssets } from "./src/report/page-assets.ts";

const SAMPLE = "programs/deoptimization.smali";
const outdir = process.argv[2] ?? "dist";
const common = { bundle: true, platform: "node", target: "node20", outdir, logLevel: "warning" };
const commonJs = { ...common, format: "cjs", outExtension: { ".js": ".cjs" }, mainFields: ["module", "main"] };

/** The command's first file stays small, so that the Worker starts early. */
const mainApart = {
  name: "main apart",
  setup: ({ onResolve }) => onResolve({ filter: /^\.\/main\.ts$/ }, () => ({ path: "./main.cjs", external: true })),
};

/** The page is bundled now, and read only by a run that writes one. */
const pageFromFile = {
  name: "page from file",
  setup: ({ onLoad }) =>
    onLoad({ filter: /page-assets\.ts$/ }, () => ({
      contents: `import { readFileSync } from "node:fs";
        export const pageAssets = () => JSON.parse(readFileSync(new URL("page.json", import.meta.url), "utf8"));`,
    })),
};

/** The engine reads no file of the package, so Android's sources lie in it as text. */
const androidAsText = {
  name: "Android as text",
  setup: ({ onLoad }) =>
    onLoad({ filter: /android-sources\.ts$/ }, () => ({
      contents: `export const androidSources = () => (${JSON.stringify(androidSources())});`,
    })),
};

/** The disk cache goes by the digests of the sources that this build was made from. */
const digestAsText = {
  name: "digest as text",
  setup: ({ onLoad }) =>
    onLoad({ filter: /code-digest\.ts$/ }, () => ({
      contents: `export const DEXER_DIGEST = "${DEXER_DIGEST}", ENGINE_DIGEST = "${ENGINE_DIGEST}";`,
    })),
};

await Promise.all([
  build({
    ...common,
    entryPoints: { index: "src/index.ts" },
    format: "esm",
    packages: "external",
    plugins: [pageFromFile, androidAsText, digestAsText],
  }),
  build({
    ...commonJs,
    entryPoints: { tierlab: "src/cli/tierlab.ts", main: "src/cli/main.ts", worker: "src/workers/cached-worker.ts" },
    plugins: [mainApart, pageFromFile, androidAsText, digestAsText],
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "moduleUrl" },
    banner: { js: '"use strict"; const moduleUrl = require("node:url").pathToFileURL(__filename);' },
  }),
  build({
    ...commonJs,
    entryPoints: { engine: "src/workers/worker-main.ts" },
    plugins: [androidAsText, digestAsText],
    banner: { js: '(function (require) { "use strict";' },
    footer: { js: "})" },
  }),
]);

writeFileSync(join(outdir, "page.json"), JSON.stringify(pageAssets()));

// The cache holds the functions that have run, so the engine first takes a sample through every tier, as if in a Worker.
const request = { job: "run", inputs: [SAMPLE], options: {}, capturesOutput: true, shared: new Int32Array(2) };
const workerThreads = {
  resourceLimits: { stackSizeMb: 1 },
  parentPort: {
    once: (_, serve) => serve(request),
    postMessage: ({ kind, message }) => assert(kind !== "refused", message),
  },
};
const engine = new Script(readFileSync(join(outdir, "engine.cjs"), "utf8"));
engine.runInThisContext()((name) => (name === "node:worker_threads" ? workerThreads : process.getBuiltinModule(name)));
writeFileSync(join(outdir, "engine.cache"), engine.createCachedData());
