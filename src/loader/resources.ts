// Where the resources of a program and its libraries lie, in the order of the class path.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Library, nameOfInput } from "../model/run-options.ts";
import type { FileOrFolder } from "../runtime/readables.ts";
import { archiveTree, hostTree, isWithin } from "./file-trees.ts";
import { onFile, projectEntriesOf } from "./input-files.ts";
import { hasTestFramework } from "./open-files.ts";
import type { Holder } from "./program.ts";
import { resourceFoldersIn } from "./project-layout.ts";

/** A phone has no class files, since they became dex. */
const isResource = (name: string): boolean => !name.endsWith(".class");

export function resourceRoots(inputs: readonly Library[], holders: readonly Holder[]): FileOrFolder[] {
  const inOrder = inputs.flatMap((input) => [
    ...(typeof input === "string" && statSync(input, { throwIfNoEntry: false })?.isDirectory()
      ? resourceFolders(realpathSync(input), hasTestFramework(holders))
      : []),
    ...(typeof input !== "string" && "isClassFolder" in input
      ? [onFile(input.name, () => realpathSync(input.name))]
      : []),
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

function resourceFolders(folder: string, takesTests: boolean): string[] {
  if (basename(dirname(folder)) === "src" && existsSync(join(folder, "resources"))) return [join(folder, "resources")];
  const paths = new Map(projectEntriesOf(folder).map(({ path, place }) => [place, path]));
  const places = resourceFoldersIn([...paths.keys()], takesTests);
  if (places === "plain") return [folder];
  return places
    .flatMap((place) => paths.get(place) ?? [])
    .filter(existsSync)
    .map((path) => realpathSync(path))
    .filter((path) => isWithin(path, folder));
}
