// The classes that one input file holds. Those in an archive stay packed until they are asked for.
import { basename } from "node:path";
import { descriptorOfBinaryName } from "../dex/descriptors.ts";
import type { ClassDef } from "../dex/model.ts";
import { Archive } from "../dex/reader/archive.ts";
import { readApk } from "../dex/reader/read-apk.ts";
import { type DexFile, readDex } from "../dex/reader/read-dex.ts";
import { descriptorOfClassFile } from "../dexer/class-file/read-class.ts";
import type { ClassFile } from "../dexer/dexed-classes.ts";
import type { NamedBytes } from "../dexer/named-bytes.ts";
import { InputError } from "../model/errors.ts";
import { assemble } from "../smali/assembler.ts";
import { type InputFile, textOf } from "./input-files.ts";

/** Dalvik already, or a class file that is yet to be read and dexed. */
export type StoredClass = ClassDef | (() => ClassFile);

export interface Contents {
  /** By descriptor. */
  readonly classes: ReadonlyMap<string, StoredClass>;
  /** The descriptor of the manifest's Main-Class. */
  readonly mainClass?: string;
  /** If the file is dex already. */
  readonly dexFiles?: readonly DexFile[];
  /** The same classes, as javac takes them. */
  readonly jars?: readonly NamedBytes[];
  /** Whether a run that read all of these jars would be refused. */
  readonly mayUnpackTooMuch?: boolean;
}

const CLASS_ENDING = ".class";
const MANIFEST = "META-INF/MANIFEST.MF";
/** Android has neither modules nor multi-release jars, so D8 too leaves out module-info and all of META-INF. */
const NOT_A_CLASS = /^META-INF\/|(?:^|\/)(?:module-info\.class$|\.)/i;
const AAR_JAR = /^(?:classes|libs\/[^/]+)\.jar$/;

/** For each ending but .java, since sources are compiled together. */
const READERS: Readonly<Record<string, (file: NamedBytes) => Contents>> = {
  ".class": ({ bytes, name }) => ofClassFiles(NOT_A_CLASS.test(basename(name)) ? [] : [{ bytes, origin: name }]),
  ".jar": readJar,
  ".aar": readAar,
  ".smali": ({ bytes, name }) => ofDefinitions(assemble(textOf(bytes), name)),
  ".dex": ({ bytes, name }) => ofDexFiles([readDex(bytes, name)]),
  ".apk": readDexArchive,
};

export const contentsOf = (file: InputFile): Contents => READERS[file.ending](file);

export const ofClassFiles = (files: readonly ClassFile[]): Contents => ({
  classes: firstWins(files.map((file) => [descriptorOfClassFile(file.bytes, file.origin), () => file])),
});

const ofDefinitions = (defs: readonly ClassDef[]): Contents => ({
  classes: firstWins(defs.map((def) => [def.descriptor, def])),
});

const ofDexFiles = (dexFiles: readonly DexFile[]): Contents => ({
  ...ofDefinitions(dexFiles.flatMap(({ classes }) => classes)),
  dexFiles,
});

function firstWins(entries: readonly (readonly [string, StoredClass])[]): Map<string, StoredClass> {
  const classes = new Map<string, StoredClass>();
  for (const [descriptor, stored] of entries) if (!classes.has(descriptor)) classes.set(descriptor, stored);
  return classes;
}

function readDexArchive({ bytes, name }: NamedBytes): Contents {
  return ofDexFiles(readApk(bytes, name));
}

function readJar(jar: NamedBytes): Contents {
  const archive = new Archive(jar.bytes, jar.name);
  const mainClass = archive.has(MANIFEST) ? mainClassIn(archive.read(MANIFEST)) : undefined;
  const names = archive.names.filter((name) => name.endsWith(CLASS_ENDING) && !NOT_A_CLASS.test(name));
  // This is what `d8 --output app.jar` writes.
  if (names.length === 0 && archive.has("classes.dex")) return { ...readDexArchive(jar), mainClass };
  const classes = new Map<string, StoredClass>();
  for (const name of names) {
    const descriptor = `L${name.slice(0, -CLASS_ENDING.length)};`;
    classes.set(descriptor, () => new PackedClassFile(archive, name, `${jar.name}!${name}`));
  }
  return { classes, mainClass, jars: [jar], mayUnpackTooMuch: archive.mayUnpackTooMuch };
}

/** Asking for its origin unpacks nothing. */
class PackedClassFile implements ClassFile {
  constructor(
    private readonly archive: Archive,
    private readonly name: string,
    readonly origin: string,
  ) {}

  get bytes(): Uint8Array {
    return this.archive.read(this.name);
  }
}

/** A manifest folds its lines at 72 bytes, even within a character. Its main section ends at the first blank line. */
function mainClassIn(manifest: Uint8Array): string | undefined {
  const unfolded = Buffer.from(manifest).toString("latin1").replace(/\r\n?/g, "\n").replaceAll("\n ", "");
  const [mainSection] = textOf(Buffer.from(unfolded, "latin1")).split("\n\n");
  const name = /^Main-Class: *(\S+)/im.exec(mainSection)?.[1];
  return name && descriptorOfBinaryName(name);
}

function readAar({ bytes, name }: NamedBytes): Contents {
  const archive = new Archive(bytes, name);
  const jars = archive.names
    .filter((entry) => AAR_JAR.test(entry))
    .sort()
    .map((entry) => ({ name: `${name}!${entry}`, bytes: archive.read(entry) }));
  if (jars.length === 0 && !archive.has("AndroidManifest.xml"))
    throw new InputError(`${name}: the archive holds no classes.jar`);
  const opened = jars.map(readJar);
  const mayUnpackTooMuch = opened.some((jar) => jar.mayUnpackTooMuch);
  return { classes: firstWins(opened.flatMap(({ classes }) => [...classes])), jars, mayUnpackTooMuch };
}
