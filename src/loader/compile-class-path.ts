// What a compiler of sources is shown of the program's other files. Dex and smali become class files of signatures.
import { zipSync } from "fflate";
import { JDK_PACKAGES } from "../corelib/advice.ts";
import { OBJECT } from "../dex/descriptors.ts";
import { Access, type ClassDef } from "../dex/model.ts";
import type { NamedBytes } from "../dexer/named-bytes.ts";
import type { CompileClassPath } from "../dexer/scratch.ts";
import { signaturesOf, typesInSignatures } from "../dexer/signatures/signatures.ts";
import { ifWellFormed } from "../model/errors.ts";
import { isPlaceholder } from "./built-in-android.ts";
import type { Contents } from "./contents.ts";

/** A file that is compiled already. */
export interface Compiled {
  readonly file: NamedBytes;
  readonly contents: Contents;
}

/** javac looks at loose class files first, so a class goes in only from the first file that has it. */
export function compileClassPath(files: readonly Compiled[]): CompileClassPath {
  const seen = new Set<string>();
  const classFiles = new Map<string, NamedBytes>();
  const defs = new Map<string, ClassDef>();
  const jars: NamedBytes[] = [];
  const jarOfSignatures = (name: string, classes: readonly ClassDef[]): NamedBytes[] => {
    const entries = classes.flatMap((def) =>
      ifWellFormed(() => [[`${def.descriptor.slice(1, -1)}.class`, signaturesOf(def, (type) => defs.get(type))]], []),
    );
    return entries.length > 0 ? [{ name, bytes: zipSync(Object.fromEntries(entries), { level: 0 }) }] : [];
  };
  for (const { file, contents } of files) {
    const winners = [...contents.classes].filter(
      ([descriptor, stored]) => !seen.has(descriptor) && (typeof stored === "function" || !isPlaceholder(stored)),
    );
    for (const [descriptor, stored] of winners) {
      seen.add(descriptor);
      if (typeof stored !== "function") defs.set(descriptor, stored);
      else if (!contents.jars) classFiles.set(descriptor, { name: stored().origin, bytes: stored().bytes });
    }
    jars.push(
      ...(contents.jars ??
        jarOfSignatures(
          file.name,
          winners.flatMap(([descriptor]) => defs.get(descriptor) ?? []),
        )),
    );
  }
  return { classFiles, jars: [...jars, ...jarOfSignatures("a missing class", missingFrom([...defs.values()], seen))] };
}

/** An app's classes extend and mention the framework's. javac must find those to check any use of such a class. */
function missingFrom(defs: readonly ClassDef[], present: ReadonlySet<string>): ClassDef[] {
  const interfaces = new Set(defs.flatMap((def) => def.interfaces));
  const named = new Set([...interfaces, ...defs.flatMap((def) => ifWellFormed(() => typesInSignatures(def), []))]);
  return [...named]
    .filter((descriptor) => !present.has(descriptor) && !JDK_PACKAGES.test(descriptor))
    .map((descriptor) => ({
      descriptor,
      flags: Access.public | Access.abstract | (interfaces.has(descriptor) ? Access.interface : 0),
      superclass: OBJECT,
      interfaces: [],
      sourceFile: undefined,
      annotations: [],
      fields: [],
      methods: [],
      origin: "",
    }));
}
