// Reads formats 015 (Android 12 and later) and 010 (Android 9 to 11, and an APK's baseline.prof).
import { blaming, Malformed } from "../dex/malformed.ts";
import { Cursor } from "../dex/reader/cursor.ts";
import { checkedTypeDescriptor } from "../dex/reader/names.ts";
import { BITMAP_FLAGS, HEADER_BYTES, MAGIC, NO_INDEX, Section, TABLE_ROW_BYTES } from "./binary-layout.ts";
import {
  checkUnpackedSize,
  deltaReader,
  inflated,
  readBitmap,
  readHotMethods,
  readKey,
  readText,
} from "./binary-parts.ts";
import {
  type DexProfile,
  foreignType,
  type IndexedMethod,
  type IndexedProfile,
  mergeIndexed,
  type TypeRef,
} from "./indexed-profile.ts";
import { Flag } from "./rules.ts";

interface Entry extends DexProfile {
  readonly classes: Set<TypeRef>;
  readonly methods: Map<number, IndexedMethod>;
}

const ALL_FLAGS = Flag.hot | Flag.startup | Flag.postStartup;
const MAX_METHOD_IDS = 0x10000;

const cursorOver = (bytes: Uint8Array): Cursor => new Cursor(bytes, 0, "the profile");
const repeat = <T>(length: number, read: () => T): T[] => Array.from({ length }, read);

export const isBinaryProfile = (bytes: Uint8Array): boolean =>
  Buffer.from(bytes.subarray(0, 4)).toString("latin1") === MAGIC;

/** @throws InputError that names the file and the flaw. */
export function readBinaryProfile(bytes: Uint8Array, fileName = "the profile"): IndexedProfile {
  return blaming(
    () => fileName,
    () => {
      if (!isBinaryProfile(bytes)) throw new Malformed("not a binary ART profile");
      const cursor = new Cursor(bytes, MAGIC.length, "the profile");
      const version = Buffer.from(cursor.take(4)).toString("latin1").replace(/\0$/, "");
      if (version !== "015" && version !== "010")
        throw new Malformed(`its format is ${JSON.stringify(version)}, and only 010 and 015 are read`);
      return mergeIndexed([version === "015" ? read015(cursor, bytes) : read010(cursor)]);
    },
  );
}

function newEntry(key: string, checksum: number, typeIds: number, methodIds: number): Entry {
  if (methodIds > MAX_METHOD_IDS) throw new Malformed(`no dex file has ${methodIds} methods`);
  return {
    key,
    checksum,
    typeIds: typeIds === NO_INDEX ? undefined : typeIds,
    methodIds,
    classes: new Set(),
    methods: new Map(),
  };
}

function checkEnd(cursor: Cursor, subject: string): void {
  if (cursor.remaining > 0) throw new Malformed(`${cursor.remaining} bytes are left over after ${subject}`);
}

function read015(cursor: Cursor, file: Uint8Array): Entry[] {
  const table = cursorOver(cursor.take(cursor.u32() * TABLE_ROW_BYTES));
  const sections = repeat(table.remaining / TABLE_ROW_BYTES, () => repeat(4, () => table.u32()));
  if (sections.length === 0 || sections.some(([type], index) => (type === Section.dexFiles) !== (index === 0)))
    throw new Malformed("its first section, and no other, must list the dex files");
  const known = sections.filter(([type]) => type <= Section.methods);
  const tableEnd = HEADER_BYTES + TABLE_ROW_BYTES * sections.length;
  checkUnpackedSize(known.reduce((sum, [, , size, inflatedSize]) => sum + (inflatedSize || size), tableEnd));

  const reader = new SectionReader();
  for (const [type, offset, size, inflatedSize] of known) {
    const stored = new Cursor(file, offset, "a section").take(size);
    reader.read(type, cursorOver(inflatedSize === 0 ? stored : inflated(stored, inflatedSize)));
  }
  return reader.entries;
}

class SectionReader {
  entries: Entry[] = [];
  private extras: string[] = [];

  read(type: number, section: Cursor): void {
    if (type === Section.dexFiles) {
      this.entries = repeat(section.u16(), () => {
        const [checksum, typeIds, methodIds] = repeat(3, () => section.u32());
        return newEntry(readKey(section, section.u16()), checksum, typeIds, methodIds);
      });
      checkEnd(section, "the dex files");
    } else if (type === Section.extraDescriptors) {
      this.extras = repeat(section.u16(), () => checkedTypeDescriptor(readText(section, section.u16())));
    }
    while (type >= Section.classes && section.remaining > 0) {
      const entry = this.entries.at(section.u16());
      if (!entry) throw new Malformed("a record is for a dex file that it does not list");
      if (type === Section.methods) this.readMethods(cursorOver(section.take(section.u32())), entry);
      else for (const klass of this.readTypes(section, section.u16(), entry)) entry.classes.add(klass);
    }
  }

  private readTypes(cursor: Cursor, count: number, { typeIds = NO_INDEX }: Entry): TypeRef[] {
    const nextIndex = deltaReader(cursor, Math.min(typeIds + this.extras.length, NO_INDEX), "type index");
    return repeat(count, nextIndex).map((index) => (index < typeIds ? index : this.extras[index - typeIds]));
  }

  private readMethods(record: Cursor, entry: Entry): void {
    const flags = record.u16();
    if (flags & ~ALL_FLAGS) throw new Malformed("it has the flags of a boot profile");
    readBitmap(
      record,
      BITMAP_FLAGS.filter((flag) => flags & flag),
      entry.methodIds,
      entry.methods,
    );
    if (flags & Flag.hot)
      readHotMethods(record, entry.methodIds, entry.methods, (count) => this.readTypes(record, count, entry));
    checkEnd(record, "a dex file's methods");
  }
}

function read010(file: Cursor): Entry[] {
  const [dexCount, inflatedSize] = [file.u8(), file.u32()];
  const stream = cursorOver(inflated(file.take(file.u32()), inflatedSize));
  checkEnd(file, "the packed data");
  const headers = repeat(dexCount, () => {
    const [keyLength, classCount] = repeat(2, () => stream.u16());
    const [methodBytes, checksum, methodIds] = repeat(3, () => stream.u32());
    return { classCount, methodBytes, entry: newEntry(readKey(stream, keyLength), checksum, NO_INDEX, methodIds) };
  });
  for (const { classCount, methodBytes, entry } of headers) {
    const hot = cursorOver(stream.take(methodBytes));
    const readGroup = (): TypeRef[] => {
      const holder = headers.at(hot.u8())?.entry;
      if (!holder) throw new Malformed("a cache names a dex file that it does not list");
      return repeat(hot.u8(), () => (holder === entry ? hot.u16() : foreignType(holder.checksum, hot.u16())));
    };
    readHotMethods(hot, entry.methodIds, entry.methods, (groups) => repeat(groups, readGroup).flat());
    for (const klass of repeat(classCount, deltaReader(stream, NO_INDEX, "type index"))) entry.classes.add(klass);
    readBitmap(stream, BITMAP_FLAGS, entry.methodIds, entry.methods);
  }
  checkEnd(stream, "the last dex file");
  return headers.map(({ entry }) => entry);
}
