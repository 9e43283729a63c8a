// DexedClasses, with its answers kept in packs. A class that has no pack is dexed anew in every run.
import type { ClassDef } from "../../dex/model.ts";
import { RECORD_TAG } from "../../dexer/desugar/records.ts";
import type { Synthetic } from "../../dexer/desugar/synthetic.ts";
import { type DexedClasses, namesakeOf } from "../../dexer/dexed-classes.ts";
import { CachedClass, type Header } from "./cached-class.ts";
import type { Pack } from "./packs.ts";

/** Both questions are about a class file, and should be answered without reading it. */
export interface PackedSource {
  /** The pack whose name covers this class file and all that its dexing looks at, if there is such a pack. */
  packOf(descriptor: string): Pack | undefined;
  originOf(descriptor: string): string;
}

interface HeaderRecord extends Header {
  /** The class whose file it comes from: itself, or the namesake of a synthetic class. */
  readonly file: string;
}

export class CachedClasses {
  private readonly classes = new Map<string, ClassDef | undefined>();

  constructor(
    private readonly fresh: DexedClasses,
    private readonly source: PackedSource,
  ) {}

  /** Also finds the synthetic classes. */
  find(descriptor: string): ClassDef | undefined {
    if (!this.classes.has(descriptor)) this.classes.set(descriptor, this.define(descriptor));
    return this.classes.get(descriptor);
  }

  syntheticsFrom(descriptor: string): Synthetic[] {
    const list = (): Synthetic[] => this.fresh.syntheticsFrom(descriptor);
    return this.packOf(descriptor)?.recordsOf(descriptor).remember("synthetics", list) ?? list();
  }

  /** The record tag is made from no class file, so it belongs to no pack. */
  private packOf(descriptor: string): Pack | undefined {
    return descriptor === RECORD_TAG ? undefined : this.source.packOf(descriptor);
  }

  private define(descriptor: string): ClassDef | undefined {
    const records = this.packOf(descriptor)?.recordsOf(descriptor);
    if (!records) return this.fresh.find(descriptor);
    const header = records.remember("header", () => this.headerOf(descriptor));
    if (!header) return undefined;
    const fresh = (): ClassDef => {
      const def = this.fresh.find(descriptor);
      if (!def) throw new Error(`${descriptor} has a record, but no class file`);
      return def;
    };
    return new CachedClass(descriptor, this.source.originOf(header.file), header, records, fresh);
  }

  private headerOf(descriptor: string): HeaderRecord | null {
    const def = this.fresh.find(descriptor);
    if (!def) return null;
    const { flags, superclass, interfaces, sourceFile, sourceMap } = def;
    const file = this.fresh.read(descriptor) ? descriptor : namesakeOf(descriptor);
    return { flags, superclass, interfaces, sourceFile, sourceMap, file };
  }
}
