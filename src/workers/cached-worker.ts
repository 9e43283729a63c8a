// Starts the Worker in the built package, from V8's cached bytecode for it. Another version of Node ignores that.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

const [filename, cache] = ["engine.cjs", "engine.cache"].map((name) => fileURLToPath(new URL(name, import.meta.url)));
const engine = new Script(readFileSync(filename, "utf8"), { filename, cachedData: readFileSync(cache) });
engine.runInThisContext()(process.getBuiltinModule);
