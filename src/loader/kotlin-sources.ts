// The user's .kt files, compiled together, and only when they, the Java beside them, their class path or a tool have changed.
import { basename } from "node:path";
import { zipSync } from "fflate";
import type { ClassDef } from "../dex/model.ts";
import type { JvmClass } from "../dexer/class-file/model.ts";
import { readClass } from "../dexer/class-file/read-class.ts";
import { findKotlinc, kotlincFlags, runKotlinc, standardLibraryOf } from "../dexer/kotlinc.ts";
import type { CompileClassPath } from "../dexer/scratch.ts";
import { kotlinModuleOf } from "../dexer/signatures/kotlin-module.ts";
import { InputError, ifWellFormed } from "../model/errors.ts";
import { cachedOnDisk } from "./cache/disk-cache.ts";
import { type Compiled, compileClassPath } from "./compile-class-path.ts";
import { type Contents, contentsOf, ofClassFiles } from "./contents.ts";
import { type InputFile, readInputs } from "./input-files.ts";
import type { InstalledJdk } from "./installed-jdk.ts";
import { byPlace, bySource } from "./source-files.ts";

/** Changes when the layout of a cache entry does. */
const CACHE_FORMAT = "kotlinc 1";

export interface CompiledKotlin {
  readonly bySource: ReadonlyMap<InputFile, Contents>;
  /** The compiler's own, unless the user gave one. */
  readonly standardLibrary: ReadonlyMap<InputFile, Contents>;
  /** What javac must see of Kotlin's output and of the standard library. */
  readonly classPath: readonly Compiled[];
}

/** kotlinc reads `java` and compiles none of it. `others` are the remaining files, in order. */
export function compileKotlin(
  files: readonly InputFile[],
  java: readonly InputFile[],
  installed: InstalledJdk,
  others: readonly Compiled[],
): CompiledKotlin {
  if (files.length === 0) return { bySource: new Map(), standardLibrary: new Map(), classPath: [] };
  const kotlinc = findKotlinc();
  if (!kotlinc) {
    throw new InputError(
      `${files[0].name}: Kotlin source needs kotlinc, and neither KOTLIN_HOME nor PATH leads to one; ` +
        "install it, or set KOTLIN_HOME to the folder that holds its bin and lib",
    );
  }
  const jdk = installed.forCompiling(files[0].name, "Kotlin");
  // The library inside an APK will not do: kotlinc needs the class files of its inline functions.
  const hasLibrary = others.some(({ contents }) => contents.jars && contents.classes.has("Lkotlin/Unit;"));
  const jars = hasLibrary ? [] : readInputs(standardLibraryOf(kotlinc));
  const library = jars.map((file) => ({ file, contents: contentsOf(file) }));
  const places = byPlace(files, packageIn);
  const sources = [...places.values(), ...java];
  const classPath = [...library, ...others];

  const tools = [kotlinc.version, kotlinc.size, kotlincFlags(kotlinc), jdk.version];
  const ingredients = [
    JSON.stringify([CACHE_FORMAT, tools, [...places.keys()], java.map(({ name }) => basename(name))]),
    ...[...sources, ...classPath.map(({ file }) => file)].map(({ bytes }) => bytes),
  ];
  const entry = cachedOnDisk(ingredients, () =>
    JSON.stringify(bySource([...places.keys()], runKotlinc(kotlinc, jdk, sources, withTopLevel(classPath)))),
  );
  const groups = (JSON.parse(entry) as string[][]).map((group, index) =>
    group.map((base64) => ({ bytes: Buffer.from(base64, "base64"), origin: sources[index].name })),
  );
  const output = {
    file: { name: "kotlinc's output", bytes: Buffer.from(entry) },
    contents: ofClassFiles(groups.flat()),
  };
  return {
    bySource: new Map(groups.map((group, index) => [sources[index], ofClassFiles(group)])),
    standardLibrary: new Map(library.map(({ file, contents }) => [file, contents])),
    classPath: [output, ...library],
  };
}

/** Adds the list of top-level functions for the classes that are in no jar. */
function withTopLevel(files: readonly Compiled[]): CompileClassPath {
  const loose = files.flatMap(({ contents }) => (contents.jars ? [] : [...contents.classes]));
  const classes = loose
    // The standard library is left out: a jar supplies it, perhaps in another version.
    .filter(([descriptor]) => !descriptor.startsWith("Lkotlin/"))
    .flatMap<ClassDef | JvmClass>(([, stored]) =>
      typeof stored === "function" ? ifWellFormed(() => [readClass(stored().bytes, stored().origin)], []) : stored,
    );
  const list = {
    name: "a list of classes",
    bytes: zipSync({ "META-INF/loose.kotlin_module": kotlinModuleOf(classes) }),
  };
  const { classFiles, jars } = compileClassPath(files);
  return { classFiles, jars: [...jars, list] };
}

/** Only comments, which nest in Kotlin, and the file's annotations come before the package. */
function packageIn(text: string): string {
  let depth = 0;
  for (const [token, name] of text.matchAll(
    /\/\*|\*\/|\/\/(?:(?!\*\/).)*|\bpackage\s+([\p{L}\p{N}_.`]+)|\b(?:import|fun|val)\s/gu,
  )) {
    if (token === "/*") depth++;
    else if (token === "*/") depth = Math.max(depth - 1, 0);
    else if (depth === 0 && !token.startsWith("//")) return name?.replaceAll("`", "") ?? "";
  }
  return "";
}
