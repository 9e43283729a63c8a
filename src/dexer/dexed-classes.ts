// Class files, seen as dex classes. Nothing is done before it is asked for: a class is read when it is found, its
// methods are listed when it is linked, and each is desugared and dexed when its code is first read. A synthetic class
// is found through the class that its name starts with, so the order of the questions changes no answer.
import { javaTypeName } from "../dex/descriptors.ts";
import type { ClassDef } from "../dex/model.ts";
import { InputError } from "../model/errors.ts";
import { toClassDef } from "./class-def.ts";
import type { JvmClass } from "./class-file/model.ts";
import { readClass } from "./class-file/read-class.ts";
import { Group } from "./desugar/group.ts";
import { Nest, nestHostOf } from "./desugar/nest.ts";
import { RECORD, RECORD_TAG, recordTag, renameRecord } from "./desugar/records.ts";
import type { DesugaredClass, Synthetic } from "./desugar/synthetic.ts";

export interface ClassFile {
  readonly bytes: Uint8Array;
  /** The user's name for it, for messages. */
  readonly origin: string;
}

export interface ClassFileSource {
  read(descriptor: string): ClassFile | undefined;
}

export interface DexingOptions {
  /**
   * Whether private members get the bridges that ART needs to reach them from their nest. Without bridges the code runs
   * only where access is not checked, but a class can be listed without decoding any code.
   */
  readonly bridgesNestAccess: boolean;
}

const SYNTHETIC_SUFFIX = /(?:\$\$ExternalSynthetic[A-Za-z]+\d+|-IA);$/;

/** The class that a synthetic one is named after. Any other name stays as it is. */
export const namesakeOf = (descriptor: string): string => descriptor.replace(SYNTHETIC_SUFFIX, ";");

/** A class, then the synthetic classes that it needs. Several classes may need the same one. */
export function withSynthetics(dexed: Pick<DexedClasses, "find" | "syntheticsFrom">, descriptor: string): ClassDef[] {
  const needed = dexed.syntheticsFrom(descriptor).flatMap(({ classes }) => classes);
  return [...new Set([descriptor, ...needed])].flatMap((type) => dexed.find(type) ?? []);
}

export class DexedClasses {
  private readonly files = new Map<string, JvmClass | undefined>();
  private readonly nests = new Map<JvmClass, Nest>();
  private readonly groups = new Map<JvmClass, Group>();
  private readonly classes = new Map<string, ClassDef | undefined>();

  constructor(
    private readonly source: ClassFileSource,
    private readonly options: DexingOptions,
  ) {}

  /** Also finds the synthetic classes. */
  find(descriptor: string): ClassDef | undefined {
    if (!this.classes.has(descriptor)) this.classes.set(descriptor, this.define(descriptor));
    return this.classes.get(descriptor);
  }

  /** What desugaring adds for a class. If one entry's cause is itself synthetic, the entry that adds it comes first. */
  syntheticsFrom(descriptor: string): Synthetic[] {
    const file = this.read(descriptor);
    return file ? this.groupOf(file).desugarerOf(file).synthetics() : [];
  }

  private define(descriptor: string): ClassDef | undefined {
    const file = this.read(descriptor);
    if (file) return toClassDef(file, () => this.groupOf(file).desugarerOf(file).desugaredMethods());
    const made = descriptor === RECORD_TAG ? recordTag() : this.synthesize(descriptor);
    return made && toClassDef(made, () => made.methods);
  }

  private synthesize(descriptor: string): DesugaredClass | undefined {
    const namesake = SYNTHETIC_SUFFIX.test(descriptor) && this.read(namesakeOf(descriptor));
    return namesake ? this.groupOf(namesake).syntheticClass(descriptor, namesake) : undefined;
  }

  /** The class file, before any desugaring. */
  readonly read = (descriptor: string): JvmClass | undefined => {
    if (this.files.has(descriptor)) return this.files.get(descriptor);
    const stored = descriptor === RECORD_TAG ? undefined : this.source.read(descriptor);
    const file = stored && readClass(stored.bytes, stored.origin, descriptor === RECORD ? undefined : renameRecord);
    if (file && file.descriptor !== descriptor) {
      throw new InputError(`${file.origin}: holds ${javaTypeName(file.descriptor)}, not ${javaTypeName(descriptor)}`);
    }
    this.files.set(descriptor, file);
    return file;
  };

  private groupOf(file: JvmClass): Group {
    const { bridgesNestAccess } = this.options;
    const nestHost = nestHostOf(file, this.read);
    const nest = this.nests.get(nestHost) ?? new Nest(nestHost, this.read);
    this.nests.set(nestHost, nest);
    const key = bridgesNestAccess ? nestHost : file;
    const group = this.groups.get(key) ?? new Group(file, nest, bridgesNestAccess);
    this.groups.set(key, group);
    return group;
  }
}
