// Writes format 015, laid out as ART's `ProfileCompilationInfo::Save` does.
import type { ByteWriter } from "../dex/writer/byte-writer.ts";
import { InputError } from "../model/errors.ts";
import { BITMAP_FLAGS, HEADER_BYTES, MAGIC, NO_INDEX, Section, TABLE_ROW_BYTES } from "./binary-layout.ts";
import { type DexProfile, type IndexedProfile, parseForeignType, type TypeRef } from "./indexed-profile.ts";
import type { Targets } from "./rules.ts";
import { bitmapOf, checkWrittenSize, writeDeltas, writeHotMethods, written } from "./writing-parts.ts";

/**
 * Whether a cache from format 010 has a class of another dex. Format 015 needs its name, which only the program has.
 */
export const needsProgram = (targets: Targets<TypeRef>): boolean =>
  typeof targets !== "string" && targets.some(parseForeignType);

function writeText(out: ByteWriter, text: string): void {
  out.u16(Buffer.byteLength(text));
  out.append(Buffer.from(text));
}

/** A cache that `needsProgram` is written as having missing types. */
export function writeBinaryProfile(profile: IndexedProfile): Uint8Array {
  const extras = extraDescriptorsOf(profile);
  const records = (
    write: (out: ByteWriter, entry: DexProfile, types: TypeWriter) => void,
    count: (entry: DexProfile) => number,
  ): Uint8Array =>
    written((out) => {
      for (const [index, entry] of profile.entries()) {
        if (count(entry) === 0) continue;
        out.u16(index);
        write(out, entry, typeWriter(entry, extras));
      }
    });
  const sections: [number, Uint8Array][] = [
    [Section.dexFiles, written((out) => writeDexFiles(out, profile))],
    [Section.extraDescriptors, written((out) => writeExtras(out, extras))],
    [Section.classes, records(writeClasses, ({ classes }) => classes.size)],
    [Section.methods, records(writeMethods, ({ methods }) => methods.size)],
  ];
  return packed(sections.filter(([, payload]) => payload.length > 0));
}

function packed(sections: readonly [number, Uint8Array][]): Uint8Array {
  let offset = HEADER_BYTES + TABLE_ROW_BYTES * sections.length;
  checkWrittenSize(sections.reduce((sum, [, { length }]) => sum + length, offset));
  const { deflateSync } = process.getBuiltinModule("node:zlib");
  const stored = sections.map(([type, payload]) =>
    type === Section.dexFiles ? payload : deflateSync(payload, { level: 1 }),
  );
  return written((out) => {
    out.append(Buffer.from(`${MAGIC}015\0`));
    out.u32(sections.length);
    for (const [index, [type, payload]] of sections.entries()) {
      for (const word of [type, offset, stored[index].length, type === Section.dexFiles ? 0 : payload.length])
        out.u32(word);
      offset += stored[index].length;
    }
    for (const bytes of stored) out.append(bytes);
  });
}

function extraDescriptorsOf(profile: IndexedProfile): string[] {
  const types = profile.flatMap(({ classes, methods }) => [
    ...classes,
    ...[...methods.values()].flatMap(({ caches }) =>
      [...caches.values()].flatMap((targets) => (typeof targets === "string" || needsProgram(targets) ? [] : targets)),
    ),
  ]);
  return [...new Set(types.filter((type) => typeof type === "string"))].sort();
}

function writeDexFiles(out: ByteWriter, profile: IndexedProfile): void {
  out.u16(profile.length);
  for (const { checksum, typeIds = NO_INDEX, methodIds, key } of profile) {
    for (const word of [checksum, typeIds, methodIds]) out.u32(word);
    writeText(out, key);
  }
}

function writeExtras(out: ByteWriter, extras: readonly string[]): void {
  if (extras.length > 0) out.u16(extras.length);
  for (const descriptor of extras) writeText(out, descriptor);
}

/** Writes a delta list. */
type TypeWriter = (out: ByteWriter, types: Iterable<TypeRef>) => void;

function typeWriter({ typeIds = NO_INDEX, key }: DexProfile, extras: readonly string[]): TypeWriter {
  const extraIndexes = new Map(extras.map((descriptor, index) => [descriptor, typeIds + index]));
  return (out, types) => {
    const indexes = [...types].map((type) => (typeof type === "number" ? type : (extraIndexes.get(type) as number)));
    if (indexes.some((index) => index >= NO_INDEX))
      throw new InputError(`the profile names more classes than ${key} has indexes for`);
    writeDeltas(out, indexes);
  };
}

function writeClasses(out: ByteWriter, { classes }: DexProfile, writeTypes: TypeWriter): void {
  out.u16(classes.size);
  writeTypes(out, classes);
}

function writeMethods(out: ByteWriter, entry: DexProfile, writeTypes: TypeWriter): void {
  const used = [...entry.methods.values()].reduce((all, { flags }) => all | flags, 0);
  const planes = BITMAP_FLAGS.filter((flag) => used & flag);
  const record = written((body) => {
    body.u16(used).append(bitmapOf(entry, planes));
    writeHotMethods(body, entry, needsProgram, (classes) => writeTypes(body.u8(classes.length), classes));
  });
  out.u32(record.length);
  out.append(record);
}
