// Finds a path in the program's tree of files. The host is never given a name that the program made.
import { type FileOrFolder, type Folder, isFolder, RESOURCES_FOLDER } from "../../runtime/readables.ts";
import type { Vm } from "../../runtime/vm.ts";
import { charge } from "../guest.ts";

/** Linux and macOS agree on these. */
export const Errno = { missing: 2, denied: 13, notFolder: 20, isFolder: 21, invalid: 22 } as const;

export const ERROR_TEXTS: Readonly<Record<number, string>> = {
  [Errno.missing]: "No such file or directory",
  [Errno.denied]: "Permission denied",
  [Errno.notFolder]: "Not a directory",
  [Errno.isFolder]: "Is a directory",
  [Errno.invalid]: "Invalid argument",
};

/** A file or folder of the host's. Links can put it in the tree several times, always with the same real path. */
export type HostEntry = FileOrFolder & { readonly realPath: string };

/** Equal for two entries of the tree that are one file. The program never sees it. */
export const identityOf = (file: FileOrFolder | HostEntry): FileOrFolder | string =>
  "realPath" in file ? file.realPath : file;

/** Gives an errno if there is nothing. As on Linux, each folder on the way must exist, even before a `..`. */
export function lookUp(vm: Vm, path: string, from: FileOrFolder = vm.readables.root): FileOrFolder | number {
  charge(vm, path.length);
  const trail = [from];
  for (const name of path.split("/")) {
    const folder = trail[trail.length - 1];
    if (!isFolder(folder)) return Errno.notFolder;
    if (name === ".." && trail.length > 1) trail.pop();
    if (name === "" || name === "." || name === "..") continue;
    const entry = folder.entries().get(name);
    if (!entry) return Errno.missing;
    trail.push(entry);
  }
  return trail[trail.length - 1];
}

const createLastMiss = (): { path?: string } => ({});

export function lookUpToOpen(vm: Vm, path: string): FileOrFolder | number {
  const found = lookUp(vm, path);
  if (found === Errno.missing) vm.local(createLastMiss).path = path;
  return found;
}

/** For a program that failed: names the last file that it did not find, since the user may have forgotten --data. */
export function missingFileWarnings(vm: Vm): string[] {
  const { path } = vm.local(createLastMiss);
  return path === undefined
    ? []
    : [`the program did not find ${JSON.stringify(path)}; it sees only the files of --data`];
}

/** The tree has no links, so this needs only the text. */
export function namesIn(path: string): { names: string[]; climbsOut: boolean } {
  const names: string[] = [];
  let climbsOut = false;
  for (const name of path.split("/")) {
    if (name === "..") climbsOut = names.pop() === undefined || climbsOut;
    else if (name !== "" && name !== ".") names.push(name);
  }
  return { names, climbsOut };
}

export const canonical = (path: string): string => `/${namesIn(path).names.join("/")}`;

export const listing = (vm: Vm, folder: Folder): string[] =>
  [...folder.entries().keys()].filter((name) => folder !== vm.readables.root || name !== RESOURCES_FOLDER);

/** Every file was last changed one second into 1970, since java.io.File takes 0 to mean that there is none. */
export const MODIFIED_SECONDS = 1n;

export const sizeOf = (file: FileOrFolder): bigint => BigInt(isFolder(file) ? 0 : file.size());
