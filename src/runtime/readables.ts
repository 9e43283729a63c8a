// All that a program can read: a tree of files, and its standard input. Nothing else of the host is within its reach.

export interface PlainFile {
  size(): number;
  bytes(): Uint8Array;
}

export interface Folder {
  /** By name, in the order of a listing. */
  entries(): ReadonlyMap<string, FileOrFolder>;
}

export type FileOrFolder = PlainFile | Folder;

export const isFolder = (file: FileOrFolder): file is Folder => "entries" in file;

/** A folder in the root, which no listing shows. It has the resources of each class-path entry, in `0`, `1` and so on. */
export const RESOURCES_FOLDER = ".classpath";

/** Gives the input's pieces by number, and none after the last. It may wait. Any number of runs can share one. */
export type InputChunks = (index: number) => Uint8Array | undefined;

export interface Readables {
  /** It is also the program's working folder. */
  readonly root: Folder;
  readonly input: InputChunks;
  /** A table of the JDK's own, such as `java/lang/uniName.dat`. */
  jdkResource?(name: string): Uint8Array | undefined;
}

export const NOTHING_TO_READ: Readables = { root: { entries: () => new Map() }, input: () => undefined };
