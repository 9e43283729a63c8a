// Finds and reads the files that the user named.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, extname, join, relative, resolve, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { descriptorOfClassFile } from "../dexer/class-file/read-class.ts";
import type { NamedBytes } from "../dexer/named-bytes.ts";
import { InputError, ifWellFormed } from "../model/errors.ts";
import type { Library } from "../model/run-options.ts";
import { type Role, rolesIn } from "./project-layout.ts";

const SOURCE_ENDINGS = [".java", ".kt"];
export const ENDINGS = [...SOURCE_ENDINGS, ".class", ".jar", ".aar", ".smali", ".dex", ".apk"];

export interface InputFile extends NamedBytes {
  /** In lower case, with its dot. */
  readonly ending: string;
  /** Absent unless it was found in a folder. */
  readonly role?: Role;
}

export const endingOf = (name: string): string => extname(name).toLowerCase();

/** Turns a failure of the file system into a message that names the file. */
export function onFile<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new InputError(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`);
  }
}

/** TextDecoder drops a byte-order mark. */
export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

export const isSource = ({ ending }: InputFile): boolean => SOURCE_ENDINGS.includes(ending);

/** A folder stands for its files of a known kind, at any depth. */
export function readInputs(inputs: readonly Library[]): InputFile[] {
  return inputs.flatMap((input) => {
    if (typeof input === "string")
      return onFile(input, () => statSync(input)).isDirectory() ? filesIn(input) : fileAt(input);
    return "content" in input ? fileOf(input.name, () => Buffer.from(input.content)) : classesIn(input.name);
  });
}

function fileOf(name: string, read: () => Uint8Array): InputFile {
  const ending = endingOf(name);
  if (!ENDINGS.includes(ending))
    throw new InputError(`${name}: an input must be a folder, or end in ${ENDINGS.join(", ")}`);
  return { name, ending, bytes: onFile(name, read) };
}

const fileAt = (path: string): InputFile => fileOf(path, () => readFileSync(path));

/** In order of their paths. `place` is the path within the folder, as in `/src/` or `/src/Main.java`. */
function entriesOf(folder: string): { path: string; place: string }[] {
  return (
    onFile(folder, () => readdirSync(folder, { recursive: true, withFileTypes: true }))
      .map((entry) => {
        const path = join(entry.parentPath, entry.name);
        return { path, place: `/${relative(folder, path).replaceAll(sep, "/")}${entry.isDirectory() ? "/" : ""}` };
      })
      // macOS leaves a `._NAME` beside each file that it copies to a foreign disk, and tools keep copies in `.NAME/`.
      .filter(({ place }) => !place.includes("/."))
      .sort((a, b) => (a.path < b.path ? -1 : 1))
  );
}

/** If the folder is a project's `src`, its places start with `/src`, so that its source sets are recognized. */
export function projectEntriesOf(folder: string): { path: string; place: string }[] {
  const above = basename(resolve(folder)) === "src" ? "/src" : "";
  return entriesOf(folder).map(({ path, place }) => ({ path, place: above + place }));
}

/** Sources come first: a class file beside its source may be stale. */
function filesIn(folder: string): InputFile[] {
  const entries = projectEntriesOf(folder);
  const roleOf = rolesIn(entries.map(({ place }) => place));
  const known = entries.filter(({ path, place }) => !place.endsWith("/") && ENDINGS.includes(endingOf(path)));
  const files = known.flatMap(({ path, place }) => {
    const role = roleOf(place);
    return role === "other" ? [] : { ...fileAt(path), role };
  });
  return [...files.filter(isSource), ...files.filter((file) => !isSource(file))];
}

/** As on a JVM, a class counts only in the folder of its package. */
function classesIn(folder: string): InputFile[] {
  return entriesOf(folder)
    .filter(({ place }) => place.endsWith(".class"))
    .flatMap(({ path, place }) => {
      const file = fileAt(path);
      const descriptor = ifWellFormed(() => descriptorOfClassFile(file.bytes, path), "");
      return place === `/${descriptor.slice(1, -1)}.class` ? file : [];
    });
}
