// Turns the user's files into a class path.
//
// Whatever their kind, the files make one table in which the first class of a name wins, inputs before libraries.
// Opening a file only lists its classes: a class file is unpacked when it is found, and a method dexed when it runs.

import { parse } from "node:path";
import type { ClassDef } from "../dex/model.ts";
import type { DexFile } from "../dex/reader/read-dex.ts";
import type { Synthetic } from "../dexer/desugar/synthetic.ts";
import { type ClassFile, DexedClasses, withSynthetics } from "../dexer/dexed-classes.ts";
import { InputError } from "../model/errors.ts";
import { type Input, type Library, nameOfInput } from "../model/run-options.ts";
import { TUNING } from "../model/tuning.ts";
import type { ClassPath } from "../runtime/environment.ts";
import { CachedClasses } from "./cache/cached-classes.ts";
import type { Pack, Packs } from "./cache/packs.ts";
import { ProgramPacks } from "./cache/program-packs.ts";
import type { Contents, StoredClass } from "./contents.ts";
import { type Candidates, type EntryPoint, findEntryPoint } from "./entry-point.ts";
import { ENDINGS, type InputFile, isSource, readInputs, textOf } from "./input-files.ts";
import { InstalledJdk } from "./installed-jdk.ts";
import { openFiles } from "./open-files.ts";

export interface Holder {
  readonly file: InputFile;
  readonly contents: Contents;
  readonly isLibrary: boolean;
}

export interface Entry {
  readonly stored: StoredClass;
  readonly holder: Holder;
}

/** The constant that a class file has if it names anything `main`. */
const MAIN_CONSTANT = Buffer.from("\x01\x00\x04main");

export class Program implements ClassPath {
  readonly jdk: InstalledJdk;
  /** Of the inputs and the libraries, with those in folders. */
  readonly fileNames: readonly string[];
  readonly holders: Holder[] = [];
  private readonly entries = new Map<string, Entry>();
  private readonly mainClasses: string[] = [];
  /** By the origin of each class file that has been read, which its synthetic classes share. */
  private readonly holdersByOrigin = new Map<string, Holder>();
  private readonly dexed: CachedClasses;
  private readonly packs: ProgramPacks | undefined;

  /** With a `cache`, what is dexed and verified is kept between runs. */
  constructor(inputs: readonly Input[], libraries: readonly Library[] = [], cache?: Packs) {
    const packs = TUNING.cachesClasses ? cache : undefined;
    this.jdk = new InstalledJdk(packs);
    const fresh = new DexedClasses({ read: (type) => this.classFile(type) }, { bridgesNestAccess: true });
    this.packs = packs && new ProgramPacks(packs, this.entries, fresh);
    this.dexed = new CachedClasses(fresh, {
      packOf: (type) => this.packs?.packOf(type),
      originOf: (type) => this.classFile(type)?.origin ?? type,
    });
    if (inputs.length === 0) throw new InputError("there is no input to run");
    const found = readInputs(inputs);
    const own = new Set(found.filter(({ role }) => role !== "dependency"));
    // One input folder may hold only resources, but some input must hold code.
    if (own.size === 0)
      throw new InputError(`${nameOfInput(inputs[0])}: the folder holds no file that ends in ${ENDINGS.join(", ")}`);
    const files = [...own, ...found.filter((file) => !own.has(file)), ...readInputs(libraries)];
    this.fileNames = files.map(({ name }) => name);
    for (const [file, contents] of openFiles(files, this.jdk)) this.add({ file, contents, isLibrary: !own.has(file) });
    if ([...own].every(({ role }) => role === "test") && this.ownEntries.length === 0)
      throw new InputError(
        `${nameOfInput(inputs[0])}: the project has only tests; give JUnit with --class-path, or name src/test`,
      );
  }

  /** The classes that came from smali. People type those, so they are all verified before anything runs. */
  get assembled(): ClassDef[] {
    return this.ownEntries.flatMap(([, { stored, holder }]) =>
      holder.file.ending === ".smali" && typeof stored !== "function" ? stored : [],
    );
  }

  find(descriptor: string): ClassDef | undefined {
    const stored = this.entries.get(descriptor)?.stored;
    if (typeof stored !== "object") return this.dexed.find(descriptor);
    // If a class file has won over a dex's class of the same name, its synthetic classes must win over the dex's too.
    return (descriptor.includes("$$") && this.dexed.find(descriptor)) || stored;
  }

  /** All that the inputs hold, with the synthetic classes that their class files need. */
  ownClasses(isWanted?: (descriptor: string) => boolean): ClassDef[] {
    // The files go by their first class, so that their order on the command line changes no byte of a dex.
    const own = this.holders.filter(({ isLibrary }) => !isLibrary);
    const named = own.map((holder) => ({ holder, first: this.classNamesOf(holder)[0] ?? "" }));
    return this.classesOf(
      named.sort((a, b) => (a.first < b.first ? -1 : 1)).map(({ holder }) => holder),
      isWanted,
    );
  }

  /** The classes that come from this file, since no earlier file has their name. Listing them reads nothing. */
  classNamesOf(holder: Holder): string[] {
    return [...holder.contents.classes.keys()].filter((descriptor) => this.comesFrom(holder, descriptor));
  }

  hasClassMatching(pattern: RegExp): boolean {
    for (const descriptor of this.entries.keys()) if (pattern.test(descriptor)) return true;
    return false;
  }

  comesFrom(holder: Holder, descriptor: string): boolean {
    return this.entries.get(descriptor)?.holder === holder;
  }

  /** For records that depend on nothing but the content of this jar or aar. */
  packOfArchive(holder: Holder): Pack | undefined {
    return holder.contents.jars && this.packs?.packOfHolder(holder);
  }

  /** What desugaring makes up for a class. Dex and smali need nothing. */
  syntheticsFrom(descriptor: string): Synthetic[] {
    return this.dexed.syntheticsFrom(descriptor);
  }

  /** A class, then the synthetic classes that it needs. */
  classesFrom(descriptor: string): ClassDef[] {
    if (typeof this.entries.get(descriptor)?.stored === "function") return withSynthetics(this.dexed, descriptor);
    const def = this.find(descriptor);
    return def ? [def] : [];
  }

  classesOf(holders: readonly Holder[], isWanted: (descriptor: string) => boolean = () => true): ClassDef[] {
    const classes = holders
      .flatMap((holder) => this.classNamesOf(holder))
      .filter(isWanted)
      .flatMap((descriptor) => this.classesFrom(descriptor));
    return [...new Set(classes.map(({ descriptor }) => descriptor))].flatMap(
      (descriptor) => this.find(descriptor) ?? [],
    );
  }

  /** For a class that `find` gave. */
  holderOf({ descriptor, origin }: ClassDef): Holder | undefined {
    return this.holdersByOrigin.get(origin) ?? this.entries.get(descriptor)?.holder;
  }

  isFromLibrary(def: ClassDef): boolean {
    return this.holderOf(def)?.isLibrary ?? false;
  }

  /** Absent for a class that was not read from one. */
  dexFileOf(def: ClassDef): DexFile | undefined {
    return this.holderOf(def)?.contents.dexFiles?.find(({ name }) => name === def.origin);
  }

  /** The text of the source file that a class was compiled from, if that was among the user's files. */
  sourceTextOf(descriptor: string): string | undefined {
    const file = this.entries.get(descriptor)?.holder.file;
    // A class that Kotlin copies out of a library's inline function names the library's file.
    const isCopied = file?.ending === ".kt" && this.find(descriptor)?.sourceFile !== `${parse(file.name).name}.kt`;
    return file && isSource(file) && !isCopied ? textOf(file.bytes) : undefined;
  }

  findMain(name: string | undefined): EntryPoint {
    return findEntryPoint(this, name, () => this.mainCandidates());
  }

  private get ownEntries(): [string, Entry][] {
    return this.holders
      .filter(({ isLibrary }) => !isLibrary)
      .flatMap((holder) =>
        [...holder.contents.classes].map(([type, stored]): [string, Entry] => [type, { stored, holder }]),
      )
      .filter(([descriptor, { holder }]) => this.comesFrom(holder, descriptor));
  }

  private add(holder: Holder): void {
    this.holders.push(holder);
    if (holder.contents.mainClass && !holder.isLibrary) this.mainClasses.push(holder.contents.mainClass);
    holder.contents.classes.forEach((stored, descriptor) => {
      // android.jar has a java.util of stubs that only throw. As on a JVM, no library replaces the platform.
      const isIgnored = holder.isLibrary && descriptor.startsWith("Ljava/");
      if (!isIgnored && !this.entries.has(descriptor)) this.entries.set(descriptor, { stored, holder });
    });
  }

  private classFile(descriptor: string): ClassFile | undefined {
    const entry = this.entries.get(descriptor);
    if (typeof entry?.stored !== "function") return undefined;
    const file = entry.stored();
    this.holdersByOrigin.set(file.origin, entry.holder);
    return file;
  }

  /** A jar that names its Main-Class is not searched, and a project's tests only if nothing else has a main. */
  private mainCandidates(): Candidates {
    const mayHaveMain = ({ stored, holder }: Entry): boolean =>
      !holder.contents.mainClass &&
      (typeof stored !== "function" || Buffer.from(stored().bytes).includes(MAIN_CONSTANT));
    const among = (areTests: boolean): ClassDef[] =>
      this.ownEntries
        .filter(([, entry]) => (entry.holder.file.role === "test") === areTests && mayHaveMain(entry))
        .flatMap(([descriptor]) => this.find(descriptor) ?? []);
    const others = among(false);
    return { declared: this.mainClasses, others: others.length > 0 ? others : among(true) };
  }
}
