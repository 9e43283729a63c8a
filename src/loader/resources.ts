// Where the resources of a program and its libraries lie, in the order of the class path.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Library, nameOfInput } from "../model/run-options.ts";
import type { FileOrFolder } from "../runtime/readables.ts";
import { archiveTree, hostTree, isWithin } from "./file-trees.ts";
import { onFile } from "./input-files.ts";
import type { Holder } from "./program.ts";

/** A module's own resources win over those of its tests. */
const SOURCE_SETS = ["release", "main", "commonMain", "jvmMain", "test", "commonTest", "jvmTest"];
const BUILD_FILES = ["pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
const HOLDS_NO_MODULE = /^(?:\..*|src|build|buildSrc|target|out|node_modules)$/;

/** A phone has no class files, since they became dex. */
const isResource = (name: string): boolean => !name.endsWith(".class");

export function resourceRoots(inputs: readonly Library[], holders: readonly Holder[]): FileOrFolder[] {
  const inOrder = inputs.flatMap((input) => [
    ...(typeof input === "string" && statSync(input, { throwIfNoEntry: false })?.isDirectory()
      ? resourceFolders(realpathSync(input))
      : []),
    ...(typeof input !== "string" && "isClassFolder" in input ? [onFile(input.name, () => realpathSync(input.name))] : []),
    ...holders.filter(({ file }) => isWithin(resolve(file.name), resolve(nameOfInput(input)))),
  ]);
  return [...new Set([...inOrder, ...holders])].flatMap((root) =>
    typeof root === "string" ? folderRoot(root) : archiveRoots(root),
  );
}

/** Hidden files, such as `.env` and `.git`, are no part of a program. */
const folderRoot = (path: string): FileOrFolder[] =>
  [hostTree(path, { within: [path], isWanted: (name) => isResource(name) && name[0] !== "." }) ?? []].flat();

function archiveRoots({ file, contents }: Holder): FileOrFolder[] {
  const archives = file.ending === ".jar" || file.ending === ".apk" ? [file] : (contents.jars ?? []);
  return archives.map((archive) => archiveTree(archive, isResource));
}

/** A plain folder holds its resources as it lies. A project has them in each module, and copies in its build folders. */
function resourceFolders(folder: string): string[] {
  if (basename(dirname(folder)) === "src" && existsSync(join(folder, "resources"))) return [join(folder, "resources")];
  const trees = basename(folder) === "src" ? [folder] : modulesIn(folder).map((module) => join(module, "src"));
  const sets = SOURCE_SETS.flatMap((set) => trees.map((tree) => join(tree, set)));
  const isProject =
    sets.some((set) => ["java", "kotlin", "resources"].some((kind) => existsSync(join(set, kind)))) ||
    BUILD_FILES.some((name) => existsSync(join(folder, name)));
  if (!isProject) return [folder];
  return sets
    .map((set) => join(set, "resources"))
    .filter(existsSync)
    .map((path) => realpathSync(path))
    .filter((path) => isWithin(path, folder));
}

function modulesIn(folder: string): string[] {
  const inside = onFile(folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter((entry) => entry.isDirectory() && !HOLDS_NO_MODULE.test(entry.name))
    .map(({ name }) => join(folder, name));
  return [...(existsSync(join(folder, "src")) ? [folder] : []), ...inside.sort().flatMap(modulesIn)];
}
