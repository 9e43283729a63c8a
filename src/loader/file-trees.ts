// Folders as a program sees them, made of the host's folders and of archives. Each is read once, when it is asked for.
import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import type { HostEntry } from "../corelib/io/paths.ts";
import { Archive } from "../dex/reader/archive.ts";
import type { NamedBytes } from "../dexer/named-bytes.ts";
import { type FileOrFolder, type Folder, isFolder, type PlainFile } from "../runtime/readables.ts";
import { onFile } from "./input-files.ts";

/** The names that lead to a file or folder, and what lies there. */
export type Placed = readonly [names: readonly string[], file: FileOrFolder];

export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** Files at any depth, with the folders that lead to them. Folders of one name merge; otherwise the first wins. */
export function treeOf(list: () => readonly Placed[]): Folder {
  const entries = once(() => {
    const inside = list().flatMap(([names, file]): Placed[] => {
      if (names.length > 0) return [[names, file]];
      return isFolder(file) ? [...file.entries()].map(([name, entry]) => [[name], entry]) : [];
    });
    const groups = new Map<string, Placed[]>();
    for (const [[name, ...rest], file] of inside) {
      if (!groups.has(name)) groups.set(name, []);
      groups.get(name)?.push([rest, file]);
    }
    return new Map([...groups].sort(([a], [b]) => (a < b ? -1 : 1)).map(([name, group]) => [name, merged(group)]));
  });
  return { entries };
}

function merged(group: readonly Placed[]): FileOrFolder {
  const [[names, first]] = group;
  if (names.length === 0 && !isFolder(first)) return first;
  // A folder of the host's keeps its real path when more entries are merged into it.
  const whole = group.find(([inside, file]) => inside.length === 0 && isFolder(file));
  return { ...whole?.[1], ...treeOf(() => group) };
}

export function archiveTree({ name, bytes }: NamedBytes, isWanted: (name: string) => boolean): Folder {
  return treeOf(() => {
    const archive = new Archive(bytes, name);
    return archive.names.flatMap((entry): Placed[] => {
      const names = entry.split("/").filter((part) => part !== "");
      if (!isWanted(entry) || names.some((part) => part === "." || part === "..")) return [];
      const read = once(() => archive.read(entry));
      return [[names, entry.endsWith("/") ? treeOf(() => []) : { bytes: read, size: () => read().length }]];
    });
  });
}

export interface HostLimits {
  /** Real paths. A link that leads anywhere else does not exist. */
  readonly within: readonly string[];
  readonly isWanted?: (name: string) => boolean;
}

export const isWithin = (path: string, folder: string): boolean => join(path, sep).startsWith(join(folder, sep));

/** `path` is a real path. A link looks like what it leads to. Devices and pipes are left out. */
export function hostTree(path: string, limits: HostLimits, above: readonly string[] = []): HostEntry | undefined {
  const stats = onFile(path, () => statSync(path));
  if (stats.isFile()) return { ...hostFile(path, stats.size), realPath: path };
  // A link back to a folder on the way here would make the tree endless.
  if (!stats.isDirectory() || above.includes(path)) return undefined;
  const place = (entry: Dirent): Placed[] => {
    const target = limits.isWanted?.(entry.name) === false ? undefined : targetOf(entry, limits);
    const file = target && hostTree(target, limits, [...above, path]);
    return file ? [[[entry.name], file]] : [];
  };
  const folder = treeOf(() => onFile(path, () => readdirSync(path, { withFileTypes: true })).flatMap(place));
  return { ...folder, realPath: path };
}

function targetOf(entry: Dirent, { within }: HostLimits): string | undefined {
  const path = join(entry.parentPath, entry.name);
  if (!existsSync(path)) return undefined;
  const target = entry.isSymbolicLink() ? realpathSync(path) : path;
  return within.some((folder) => isWithin(target, folder)) ? target : undefined;
}

const hostFile = (path: string, size: number): PlainFile => ({
  size: () => size,
  bytes: once(() => onFile(path, () => readFileSync(path))),
});
