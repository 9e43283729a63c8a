// Hashes tierlab's own code when it runs from its sources. The build does this once, and puts the result in its place.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { entryName } from "./disk-cache.ts";

/** The code that makes and reads the records of packs: the cache's, and the dexer's with all the layers below it. */
const FOLDERS = ["loader", "dexer", "smali", "art-profile", "dex", "flow", "model"];

const sources = FOLDERS.flatMap((name) => {
  const folder = fileURLToPath(new URL(`../../${name}`, import.meta.url));
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"));
  return paths.sort().map((path) => readFileSync(join(folder, path)));
});

export const CODE_DIGEST: string = entryName(sources);
