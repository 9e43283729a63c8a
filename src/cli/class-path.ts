// Reads a class path as `java -cp` does.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { endingOf, onFile } from "../loader/input-files.ts";
import type { Library } from "../model/run-options.ts";

const ARCHIVES = [".jar", ".aar", ".apk", ".dex"];

/** Commander takes no flag of several letters after one dash. */
export const withLongClassPathFlag = (argv: readonly string[]): string[] =>
  argv.map((word) => (word === "-cp" || word === "-classpath" ? "--class-path" : word));

/** Build tools also list folders that they never made, and files that hold no code, such as a .pom. */
export function librariesIn(list: string): Library[] {
  return list
    .trim()
    .split(delimiter)
    .flatMap((entry): Library[] => {
      if (basename(entry) === "*") return jarsIn(dirname(entry));
      if (isFolder(entry)) return [{ name: entry, isClassFolder: true }];
      return existsSync(entry) && ARCHIVES.includes(endingOf(entry)) ? [entry] : [];
    });
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function jarsIn(folder: string): string[] {
  return (isFolder(folder) ? onFile(folder, () => readdirSync(folder)) : [])
    .filter((name) => endingOf(name) === ".jar" && !name.startsWith("."))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => existsSync(path));
}
