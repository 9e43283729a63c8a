// Reads src/android/ when tierlab runs from its sources. The build calls this once, and puts the result in its place.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The text of each top-level class, by a name such as `android/os/Looper`. */
export function androidSources(): Record<string, string> {
  const folder = fileURLToPath(new URL("../android", import.meta.url));
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".java"));
  return Object.fromEntries(
    paths
      .sort()
      .map((path) => [
        `android/${path.replaceAll("\\", "/").replace(/\.java$/, "")}`,
        readFileSync(join(folder, path), "utf8"),
      ]),
  );
}
