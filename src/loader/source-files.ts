// What Java and Kotlin sources share: their place in the tree of packages, and which class file came from which.
import { parse } from "node:path";
import { packageOf } from "../dex/descriptors.ts";
import type { ClassDef } from "../dex/model.ts";
import { readClass } from "../dexer/class-file/read-class.ts";
import { type InputFile, textOf } from "./input-files.ts";

/** They declare no code, and a module would hide the class path from the compiler. */
const DECLARES_NO_CLASS = /(?:^|\/)(?:module|package)-info\.java$/;

const inFolder = (folder: string, fileName: string): string => (folder ? `${folder}/${fileName}` : fileName);

/** Where a class's source lies in a tree of packages: `com/shop/Cart.java`. It is never an absolute path. */
export function sourcePathOf({
  descriptor,
  sourceFile,
}: Pick<ClassDef, "descriptor" | "sourceFile">): string | undefined {
  return sourceFile ? inFolder(packageOf(descriptor), sourceFile.replace(/^.*[\\/]/s, "")) : undefined;
}

/**
 * Files by their path in the tree of packages; of two with one path, the first wins. `packageIn` reads a file's
 * package.
 */
export function byPlace(files: readonly InputFile[], packageIn: (text: string) => string): Map<string, InputFile> {
  const places = new Map<string, InputFile>();
  for (const file of files) {
    const place = inFolder(packageIn(textOf(file.bytes)).replaceAll(".", "/"), parse(file.name).name + file.ending);
    if (!places.has(place) && !DECLARES_NO_CLASS.test(place)) places.set(place, file);
  }
  return places;
}

/** The class files of each source, in base64. */
export function bySource(places: readonly string[], classFiles: readonly Uint8Array[]): string[][] {
  const groups = new Map(places.map((place): [string, string[]] => [place, []]));
  const [first] = groups.values();
  const defs = classFiles.map((bytes) => readClass(bytes, "the compiler's output"));
  const named = new Map(defs.map((def) => [def.descriptor, groups.get(sourcePathOf(def) ?? "")]));
  for (const [index, { descriptor }] of defs.entries()) {
    // A class that Kotlin copies out of an inline function names that function's file.
    const group = named.get(descriptor) ?? named.get(descriptor.replace(/\$.*/s, ";")) ?? first;
    group.push(Buffer.from(classFiles[index]).toString("base64"));
  }
  return [...groups.values()];
}
