// The user's .java files, compiled together, and only when they, their class path or the JDK have changed.

import { parse, posix } from "node:path";
import { JDK_PACKAGES } from "../corelib/advice.ts";
import { packageOf } from "../dex/descriptors.ts";
import type { ClassDef } from "../dex/model.ts";
import { descriptorOfClassFile, madePublic, readClass } from "../dexer/class-file/read-class.ts";
import type { ClassFile } from "../dexer/dexed-classes.ts";
import { JAVAC_FLAGS, runJavac } from "../dexer/javac.ts";
import { moduleWithPackage } from "../dexer/jdk-image.ts";
import { type Compiled, compileClassPath } from "./compile-class-path.ts";
import { type Contents, ofClassFiles } from "./contents.ts";
import { cachedOnDisk } from "./disk-cache.ts";
import { type InputFile, textOf } from "./input-files.ts";
import type { InstalledJdk } from "./installed-jdk.ts";
import { withoutMisplacedPublic } from "./public-classes.ts";

/** Changes when the layout of a cache entry does. */
const CACHE_FORMAT = "javac 3";
const BYTE_ORDER_MARK = Buffer.from("\ufeff");
const COMMENT = /\/\*.*?\*\/|\/\/[^\r\n]*/gs;
/** They declare no code, and a module would hide the class path from javac. */
const DECLARES_NO_CLASS = /(?:^|\/)(?:module|package)-info\.java$/;

const inFolder = (folder: string, fileName: string): string => (folder ? `${folder}/${fileName}` : fileName);

/** Where a class's source lies in a tree of packages: `com/shop/Cart.java`. It is never an absolute path. */
export function sourcePathOf({
  descriptor,
  sourceFile,
}: Pick<ClassDef, "descriptor" | "sourceFile">): string | undefined {
  return sourceFile ? inFolder(packageOf(descriptor), sourceFile.replace(/^.*[\\/]/s, "")) : undefined;
}

export class JavaSources {
  /** By their place in the tree of packages. Of two with one place the first wins, as its classes would. */
  private readonly files = new Map<string, InputFile>();

  constructor(files: readonly InputFile[]) {
    for (const file of files) {
      const declared = /^\s*package\s([^;]+);/.exec(textOf(file.bytes).replace(COMMENT, " "))?.[1] ?? "";
      const path = inFolder(declared.replace(/\s/g, "").replaceAll(".", "/"), `${parse(file.name).name}.java`);
      if (!this.files.has(path) && !DECLARES_NO_CLASS.test(path)) this.files.set(path, file);
    }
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
    const entry = cachedOnDisk(ingredients, () => JSON.stringify(this.bySource(compileAll())));
    const compiled: string[][] = JSON.parse(entry);
    const classFilesOf = ({ name }: InputFile, index: number): ClassFile[] =>
      compiled[index].map((base64) => ({
        bytes: withPublic(Buffer.from(base64, "base64"), sources[index].names),
        origin: name,
      }));
    return new Map(files.map((file, index) => [file, ofClassFiles(classFilesOf(file, index))]));
  }

  /** The class files of each source, in base64. */
  private bySource(classFiles: readonly Uint8Array[]): string[][] {
    const groups = new Map([...this.files.keys()].map((path): [string, string[]] => [path, []]));
    const [first] = groups.values();
    for (const bytes of classFiles) {
      const path = sourcePathOf(readClass(bytes, "javac's output"));
      (groups.get(path ?? "") ?? first).push(Buffer.from(bytes).toString("base64"));
    }
    return [...groups.values()];
  }
}

/** Gives a class back the `public` that javac was not shown. `names` have no package. */
function withPublic(classFile: Uint8Array, names: readonly string[]): Uint8Array {
  const name = descriptorOfClassFile(classFile, "javac's output").replace(/^L(?:.*\/)?|;$/g, "");
  return names.includes(name) ? madePublic(classFile) : classFile;
}

const withoutByteOrderMark = (bytes: Uint8Array): Uint8Array =>
  BYTE_ORDER_MARK.equals(bytes.subarray(0, BYTE_ORDER_MARK.length)) ? bytes.subarray(BYTE_ORDER_MARK.length) : bytes;
