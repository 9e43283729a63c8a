// Finds and reads the files that the user named.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, relative, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { NamedBytes } from "../dexer/javac.ts";
import { InputError } from "../model/errors.ts";
import type { Input } from "../model/run-options.ts";

export const ENDINGS = [".java", ".class", ".jar", ".aar", ".smali", ".dex", ".apk"];

export interface InputFile extends NamedBytes {
  /** In lower case, with its dot. */
  readonly ending: string;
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

/** A folder stands for all its files of a known kind, at any depth. */
export function readInputs(inputs: readonly Input[]): InputFile[] {
  return inputs.flatMap((input) => {
    if (typeof input !== "string") return fileOf(input.name, () => Buffer.from(input.content));
    const paths = onFile(input, () => statSync(input)).isDirectory() ? filesIn(input) : [input];
    return paths.map((path) => fileOf(path, () => readFileSync(path)));
  });
}

function fileOf(name: string, read: () => Uint8Array): InputFile {
  const ending = endingOf(name);
  if (ending === ".kt") throw kotlinRefusal(name);
  if (!ENDINGS.includes(ending))
    throw new InputError(`${name}: an input must be a folder, or end in ${ENDINGS.join(", ")}`);
  return { name, ending, bytes: onFile(name, read) };
}

const kotlinRefusal = (name: string): InputError =>
  new InputError(
    `${name}: Kotlin must be compiled first, as in \`kotlinc ${name} -d app.jar\`; ` +
      "then give app.jar, with --library and the path of kotlin-stdlib.jar",
  );

/** In order of their paths, but Java sources first: a class file beside its source may be stale. */
function filesIn(folder: string): string[] {
  const paths = onFile(folder, () => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => !entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name))
    // macOS leaves a `._NAME` beside each file that it copies to a foreign disk, and tools keep copies in `.NAME/`.
    .filter((path) => !`${sep}${relative(folder, path)}`.includes(`${sep}.`))
    .sort();
  const endingIn = (...endings: string[]): string[] => paths.filter((path) => endings.includes(endingOf(path)));
  const [kotlin] = endingIn(".kt");
  if (kotlin && endingIn(".class", ".jar", ".aar", ".dex", ".apk").length === 0) throw kotlinRefusal(kotlin);
  const files = new Set([...endingIn(".java"), ...endingIn(...ENDINGS)]);
  return [...files];
}
