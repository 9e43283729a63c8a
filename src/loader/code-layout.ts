// Where each method's bytecode lies in memory, which decides the slots that it uses in the look-up cache.
//
// A dex file has its own offsets. Other classes are packed as D8 packs them, but one top-level class at a time, so that
// nothing far away has to be dexed, and an edit moves no other class. Each file or class starts where the seed puts it.
import { Access, type ClassDef, type MethodDef } from "../dex/model.ts";
import { ifWellFormed } from "../model/errors.ts";
import { seedGenerator } from "../profiling/sampled-counters.ts";
import type { Holder, Program } from "./program.ts";

const HEADER_BYTES = 16;
/** A try block's entry, and about what its list of handlers takes. */
const TRY_BYTES = 12;
/** As measured over all of Gson and Commons Lang. */
const DALVIK_BYTES_FOR_A_JVM_BYTE = 1.28;

const topLevelOf = (descriptor: string): string => descriptor.replace(/[$;].*/s, "");

export class CodeLayout {
  private readonly items = new Map<MethodDef, number>();
  /** The inputs' classes that are in no jar or dex, by the top-level class that they belong to. */
  private families: Map<string, string[]> | undefined;

  constructor(
    private readonly program: Program,
    private readonly seed: number,
  ) {}

  addressOf(klass: ClassDef, method: MethodDef): number {
    const dex = this.program.dexFileOf(klass);
    if (dex) return this.startOf(`${dex.checksum}`) + (method.codeOffset ?? 0) + HEADER_BYTES;
    if (!this.items.has(method)) this.layOut(klass);
    // A built-in class does not list the methods that it borrows from the JDK.
    return (this.items.get(method) ?? this.startOf(method.owner + method.name + method.proto)) + HEADER_BYTES;
  }

  private layOut(klass: ClassDef): void {
    const holder = this.program.holderOf(klass);
    // A library's class can have a thousand methods, of which a run uses two. Their sizes are estimated.
    if (!holder || !liesLoose(holder)) {
      this.pack(klass.descriptor, [klass], estimatedBytes);
      return;
    }
    const name = topLevelOf(klass.descriptor);
    this.pack(name, this.family(name), exactBytes);
  }

  private family(name: string): ClassDef[] {
    const { program } = this;
    if (!this.families) {
      this.families = new Map();
      for (const descriptor of program.holders.filter(liesLoose).flatMap((holder) => program.classNamesOf(holder))) {
        const key = topLevelOf(descriptor);
        if (!this.families.get(key)?.push(descriptor)) this.families.set(key, [descriptor]);
      }
    }
    const classes = this.families.get(name)?.flatMap((member) => ifWellFormed(() => program.classesFrom(member), []));
    return [...new Set(classes)].filter(({ descriptor }) => topLevelOf(descriptor) === name);
  }

  private pack(name: string, classes: readonly ClassDef[], bytesOf: (method: MethodDef) => number): void {
    let address = this.startOf(name);
    for (const klass of this.inOrder(classes, ({ descriptor }) => descriptor.slice(0, -1))) {
      for (const method of this.inOrder(
        ifWellFormed(() => klass.methods, []),
        (each) => `${each.name} ${each.proto}`,
      )) {
        if (method.flags & (Access.abstract | Access.native)) continue;
        this.items.set(method, address);
        address += HEADER_BYTES + 4 * Math.ceil(ifWellFormed(() => bytesOf(method), 0) / 4);
      }
    }
  }

  /** D8's order for the seed 0. Any other seed shuffles them, as renaming or an unrelated edit would. */
  private inOrder<T>(items: readonly T[], nameOf: (item: T) => string): T[] {
    const keyOf = (item: T): string | number => (this.seed === 0 ? nameOf(item) : this.startOf(nameOf(item)));
    return items.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  }

  /** A multiple of four. */
  private startOf(name: string): number {
    let hash = seedGenerator(this.seed)();
    for (let index = 0; index < name.length; index++) hash = Math.imul(hash ^ name.charCodeAt(index), 0x01000193);
    return (seedGenerator(hash)() >>> 8) * 4;
  }
}

const liesLoose = ({ isLibrary, contents }: Holder): boolean => !isLibrary && !contents.jars && !contents.dexFiles;

const exactBytes = ({ code }: MethodDef): number => (code ? 2 * code.codeUnits + TRY_BYTES * code.tries.length : 0);

function estimatedBytes(method: MethodDef): number {
  const { jvmCodeBytes } = method;
  return jvmCodeBytes === undefined ? exactBytes(method) : DALVIK_BYTES_FOR_A_JVM_BYTE * jvmCodeBytes;
}
