// Which classes each of the program's dex files has a type id for.
import type { ClassDef } from "../dex/model.ts";
import type { DexFile } from "../dex/reader/read-dex.ts";
import { ReferenceSet } from "../dex/writer/references.ts";
import { ifWellFormed } from "../model/errors.ts";
import { CachedClass } from "./cache/cached-class.ts";
import type { Holder, Program } from "./program.ts";

/** A class that is no dex yet. `bytes` is its class file, if it has one. */
interface Member {
  readonly descriptor: string;
  readonly bytes: Buffer | undefined;
}

/** Desugaring brings in each of these classes. A class file that needs one does not name it, but holds this text. */
const DESUGARED_FROM: Readonly<Record<string, string>> = { "Ljava/lang/StringBuilder;": "StringConcatFactory" };

export class TypeIds {
  private readonly ofDexFiles = new Map<DexFile, ReadonlySet<string>>();
  /** For the one dex that all other inputs and libraries count as. */
  private readonly answers = new Map<string, boolean>();
  private readonly ofClasses = new Map<string, ReadonlySet<string>>();
  private readonly members = new Map<Holder, readonly Member[]>();

  constructor(private readonly program: Program) {}

  has(holder: ClassDef, type: string): boolean {
    const dex = this.program.dexFileOf(holder);
    if (dex) {
      const types = this.ofDexFiles.get(dex) ?? new Set(dex.typeIds);
      this.ofDexFiles.set(dex, types);
      return types.has(type);
    }
    const answer =
      this.answers.get(type) ?? (this.defines(type) || this.typesIn(holder.descriptor).has(type) || this.search(type));
    this.answers.set(type, answer);
    return answer;
  }

  private defines(type: string): boolean {
    const def = this.program.find(type);
    return def !== undefined && !this.program.dexFileOf(def);
  }

  /** Dexing a whole library takes seconds, so only a class file that spells the name somewhere is dexed. */
  private search(type: string): boolean {
    const { program } = this;
    return program.holders.some((holder) => {
      if (holder.contents.dexFiles) return false;
      const list = (): string[] => this.candidatesIn(holder, type);
      const candidates = program.packOfArchive(holder)?.recordsOf(type).remember("spelled by", list) ?? list();
      return candidates.some(
        (descriptor) => program.comesFrom(holder, descriptor) && this.typesIn(descriptor).has(type),
      );
    });
  }

  private candidatesIn(holder: Holder, type: string): string[] {
    const element = /L(.*);$/s.exec(type)?.[1] ?? type;
    const clues = [element, DESUGARED_FROM[type] ?? []].flat();
    const members = this.members.get(holder) ?? membersOf(holder);
    this.members.set(holder, members);
    return members
      .filter(({ bytes }) => !bytes || clues.some((clue) => bytes.includes(clue)))
      .map(({ descriptor }) => descriptor);
  }

  /** Those of a class, and of the synthetic classes that it needs. */
  private typesIn(descriptor: string): ReadonlySet<string> {
    const read = (): string[] => this.program.classesFrom(descriptor).flatMap(typesNamedBy);
    const types = this.ofClasses.get(descriptor) ?? new Set(ifWellFormed(read, []));
    this.ofClasses.set(descriptor, types);
    return types;
  }
}

function membersOf({ contents }: Holder): Member[] {
  return [...contents.classes].flatMap(([descriptor, stored]): Member[] => {
    if (typeof stored !== "function") return [{ descriptor, bytes: undefined }];
    return ifWellFormed(() => [{ descriptor, bytes: Buffer.from(stored().bytes) }], []);
  });
}

function typesNamedBy(def: ClassDef): string[] {
  const list = (): string[] => [...ReferenceSet.of(def).tables.type.values()];
  return def instanceof CachedClass ? def.records.remember("types", list) : list();
}
