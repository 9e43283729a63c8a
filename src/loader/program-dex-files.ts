// The dex files that a binary profile's indexes refer to. What is not dex yet counts as what `tierlab dex` would write.
import { basename } from "node:path";
import type { DexTables } from "../art-profile/dex-tables.ts";
import type { ClassDef } from "../dex/model.ts";
import { type DexFile, readDex } from "../dex/reader/read-dex.ts";
import { writeDex } from "../dex/writer/write-dex.ts";
import type { Holder, Program } from "./program.ts";

const MOST_FILES_REORDERED = 4;

export class ProgramDexFiles implements Iterable<DexTables> {
  private readonly written = new Map<Holder | undefined, readonly DexTables[]>();

  constructor(
    private readonly program: Program,
    private readonly withLibraries: boolean,
  ) {}

  /** The inputs together, then the real dex files, then each other library. None is made before it is reached. */
  *[Symbol.iterator](): Generator<DexTables> {
    const { program, withLibraries } = this;
    const holders = program.holders.filter(({ isLibrary }) => withLibraries || !isLibrary);
    const hasOnlyDex = holders.every(({ isLibrary, contents }) => isLibrary || contents.dexFiles);
    if (!hasOnlyDex || !withLibraries) yield* this.writtenFor(undefined, "classes", () => program.ownClasses());
    for (const { file, contents } of holders) {
      for (const [index, dex] of contents.dexFiles?.entries() ?? [])
        yield tablesOf(dex, basename(index === 0 ? file.name : dex.name), file.ending !== ".dex");
    }
    for (const holder of holders.filter(({ isLibrary, contents }) => isLibrary && !contents.dexFiles)) {
      yield* this.writtenFor(holder, basename(holder.file.name), () => program.classesOf([holder]));
    }
  }

  /**
   * The inputs' dex as it would be with the files in other orders: that of the command line, and for a few files any. In
   * 0.1.0 the order changed the bytes, and with them the checksum that a profile holds.
   */
  *inOtherOrders(): Generator<DexTables> {
    const own = this.program.holders.filter(({ isLibrary }) => !isLibrary);
    if (own.length < 2 || own.every(({ contents }) => contents.dexFiles)) return;
    for (const order of own.length <= MOST_FILES_REORDERED ? ordersOf(own) : [own])
      yield* written("classes", this.program.classesOf(order));
  }

  private writtenFor(holder: Holder | undefined, stem: string, classes: () => ClassDef[]): readonly DexTables[] {
    const tables = this.written.get(holder) ?? written(stem, classes());
    this.written.set(holder, tables);
    return tables;
  }
}

const written = (stem: string, classes: readonly ClassDef[]): DexTables[] =>
  writeDex(classes).map((bytes, index) =>
    tablesOf(readDex(bytes, stem), `${stem}${index === 0 ? "" : index + 1}.dex`, false),
  );

/** The given order comes first. */
const ordersOf = <T>(items: readonly T[]): T[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((first, index) => ordersOf(items.toSpliced(index, 1)).map((rest) => [first, ...rest]));

/** ART goes by the CRC-32 of a dex in a zip, and by the header's checksum of a bare one. profgen always takes the former. */
function tablesOf(
  { bytes, checksum, classes, typeIds, methodIds }: DexFile,
  key: string,
  isZipped: boolean,
): DexTables {
  const crc = process.getBuiltinModule("node:zlib").crc32(bytes);
  return { key, checksums: isZipped ? [crc, checksum] : [checksum, crc], crc, classes, typeIds, methodIds };
}
