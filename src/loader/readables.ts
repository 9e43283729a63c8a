// Gathers what one run may read: its resources, the files of the option `data`, and its standard input.
import { realpathSync } from "node:fs";
import { posix } from "node:path";
import { InputError } from "../model/errors.ts";
import type { Input, RunOptions } from "../model/run-options.ts";
import { type InputChunks, RESOURCES_FOLDER, type Readables } from "../runtime/readables.ts";
import { hostTree, once, type Placed, treeOf } from "./file-trees.ts";
import { onFile } from "./input-files.ts";
import type { Program } from "./program.ts";
import { resourceRoots } from "./resources.ts";

export function readablesOf(
  program: Program,
  inputs: readonly Input[],
  { libraries = [], data = [], stdin }: RunOptions,
  inherited?: InputChunks,
): Readables {
  const resources = once(
    () => new Map(resourceRoots([...inputs, ...libraries], program.holders).map((root, index) => [`${index}`, root])),
  );
  const placed = placeData(data);
  const rest = treeOf(() => placed);
  const bytes = typeof stdin === "string" ? Buffer.from(stdin) : stdin;
  return {
    root: { entries: once(() => new Map([...rest.entries(), [RESOURCES_FOLDER, { entries: resources }]])) },
    jdkResource: (name) => (name.endsWith(".class") ? undefined : program.jdk.resource(`/java.base/${name}`)),
    input: (!bytes && inherited) || ((index) => (index === 0 ? bytes : undefined)),
  };
}

/** The program's working folder is `/`, so the relative path `a/b` is placed at `/a/b`. */
function placeData(paths: readonly string[]): Placed[] {
  const within = paths.map((path) => onFile(path, () => realpathSync(path)));
  const places = paths.map((path) => posix.resolve("/", path));
  return paths.map((path, index): Placed => {
    const twin = places.indexOf(places[index]);
    if (within[twin] !== within[index])
      throw new InputError(`--data: the program would see both ${paths[twin]} and ${path} as ${places[index]}`);
    const file = hostTree(within[index], { within });
    if (!file) throw new InputError(`--data: ${path} is neither a plain file nor a folder`);
    return [places[index].split("/").filter((name) => name !== ""), file];
  });
}
