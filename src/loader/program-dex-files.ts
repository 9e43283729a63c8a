// The dex files that a binary profile's indexes refer to. What is not dex yet counts as what `tierlab dex` would write.
import { basename } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import type { DexTables } from "../art-profile/dex-tables.ts";
import type { ClassDef } from "../dex/model.ts";
import { type DexFile, readDex } from "../dex/reader/read-dex.ts";
import { writeDex } from "../dex/writer/write-dex.ts";
import type { Holder, Program } from "./program.ts";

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

  private writtenFor(holder: Holder | undefined, stem: string, classes: () => ClassDef[]): readonly DexTables[] {
    const tablesFor = (bytes: Uint8Array, index: number): DexTables => ({
      ...tablesOf(readDex(bytes, stem), `${stem}${index === 0 ? "" : index + 1}.dex`, false),
      isMadeUp: true,
    });
    const tables = this.written.get(holder) ?? writeDex(classes()).map(tablesFor);
    this.written.set(holder, tables);
    return tables;
  }
}

/** ART goes by the CRC-32 of a dex in a zip, and by the header's checksum of a bare one. profgen always takes the former. */
function tablesOf(
  { bytes, checksum, classes, typeIds, methodIds }: DexFile,
  key: string,
  isZipped: boolean,
): DexTables {
  const crc = process.getBuiltinModule("node:zlib").crc32(bytes);
  const tables = { key, classes, typeIds, methodIds, crc, isMadeUp: false };
  return isZipped
    ? { ...tables, checksums: [crc, checksum] }
    : { ...tables, checksums: [checksum, crc], writer: manifest.version };
}
