// Hashes tierlab's own code when it runs from its sources. The build does this once, and puts the results in its place.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { entryName } from "./disk-cache.ts";

function digestOf(layers: readonly string[]): string {
  const sources = layers.flatMap((layer) => {
    const folder = fileURLToPath(new URL(`../../${layer}`, import.meta.url));
    const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"));
    return paths.sort().map((path) => readFileSync(join(folder, path)));
  });
  return entryName(sources);
}

/** Of the code that makes and reads the records of classes: the loader, the dexer, and all layers below the dexer. */
export const DEXER_DIGEST: string = digestOf(["loader", "dexer", "smali", "art-profile", "dex", "flow", "model"]);

/** Of the layers between the loader and the dexer, which the boot image's graphs depend on too. */
export const ENGINE_DIGEST: string = digestOf(["jit", "compiler", "interpreter", "corelib", "runtime", "profiling"]);
