// The user's .java files, compiled together, and only when they, their class path or the JDK have changed.

import { parse, posix } from "node:path";
import { JDK_PACKAGES } from "../corelib/advice.ts";
import { descriptorOfClassFile, madePublic } from "../dexer/class-file/read-class.ts";
import type { ClassFile } from "../dexer/dexed-classes.ts";
import { JAVAC_FLAGS, runJavac } from "../dexer/javac.ts";
import { moduleWithPackage } from "../dexer/jdk-image.ts";
import { cachedOnDisk } from "./cache/disk-cache.ts";
import { type Compiled, compileClassPath } from "./compile-class-path.ts";
import { type Contents, ofClassFiles } from "./contents.ts";
import type { InputFile } from "./input-files.ts";
import type { InstalledJdk } from "./installed-jdk.ts";
import { withoutMisplacedPublic } from "./public-classes.ts";
import { byPlace, bySource } from "./source-files.ts";

/** Changes when the layout of a cache entry does. */
const CACHE_FORMAT = "javac 3";
const BYTE_ORDER_MARK = Buffer.from("\ufeff");
const COMMENT = /\/\*.*?\*\/|\/\/[^\r\n]*/gs;

export class JavaSources {
  /** By their place in the tree of packages. */
  readonly files: ReadonlyMap<string, InputFile>;

  constructor(files: readonly InputFile[]) {
    this.files = byPlace(
      files,
      (text) => /^\s*package\s([^;]+);/.exec(text.replace(COMMENT, " "))?.[1].replace(/\s/g, "") ?? "",
    );
  }

  /** `others` are the remaining files, in order. */
  compile(installed: InstalledJdk, others: readonly Compiled[]): Map<InputFile, Contents> {
    const files = [...this.files.values()];
    if (files.length === 0) return new Map();
    const jdk = installed.forCompiling(files[0].name);
    const sources = files.map(({ name, bytes }) => ({
      name,
      ...withoutMisplacedPublic(withoutByteOrderMark(bytes), parse(name).name),
    }));

    const ingredients = [
      JSON.stringify([CACHE_FORMAT, jdk.version, JAVAC_FLAGS, [...this.files.keys()]]),
      ...[...sources, ...others.map(({ file }) => file)].map(({ bytes }) => bytes),
    ];
    const compileAll = (): Uint8Array[] => {
      const classPath = compileClassPath(others);
      // A stub of a JDK class is compiled into that class's module. The program itself is compiled against the real one.
      const modules = [...this.files.keys()].map((path) =>
        JDK_PACKAGES.test(`L${path}`) ? moduleWithPackage(jdk.home, posix.dirname(path)) : undefined,
      );
      return [...new Set(modules)].flatMap((module) =>
        runJavac(
          jdk,
          sources.filter((_, index) => modules[index] === module),
          classPath,
          module,
        ),
      );
    };
    const entry = cachedOnDisk(ingredients, () => JSON.stringify(bySource([...this.files.keys()], compileAll())));
    const compiled: string[][] = JSON.parse(entry);
    const classFilesOf = ({ name }: InputFile, index: number): ClassFile[] =>
      compiled[index].map((base64) => ({
        bytes: withPublic(Buffer.from(base64, "base64"), sources[index].names),
        origin: name,
      }));
    return new Map(files.map((file, index) => [file, ofClassFiles(classFilesOf(file, index))]));
  }
}

/** Gives a class back the `public` that javac was not shown. `names` have no package. */
function withPublic(classFile: Uint8Array, names: readonly string[]): Uint8Array {
  const name = descriptorOfClassFile(classFile, "javac's output").replace(/^L(?:.*\/)?|;$/g, "");
  return names.includes(name) ? madePublic(classFile) : classFile;
}

const withoutByteOrderMark = (bytes: Uint8Array): Uint8Array =>
  BYTE_ORDER_MARK.equals(bytes.subarray(0, BYTE_ORDER_MARK.length)) ? bytes.subarray(BYTE_ORDER_MARK.length) : bytes;
