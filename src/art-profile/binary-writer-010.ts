// Writes format 010, as an APK keeps it in assets/dexopt/baseline.prof.
import type { ByteWriter } from "../dex/writer/byte-writer.ts";
import { InputError } from "../model/errors.ts";
import { BITMAP_FLAGS, MAGIC } from "./binary-layout.ts";
import { type DexProfile, type IndexedProfile, parseForeignType, type TypeRef } from "./indexed-profile.ts";
import type { Targets } from "./rules.ts";
import { bitmapOf, checkWrittenSize, writeDeltas, writeHotMethods, written } from "./writing-parts.ts";

const MAX_DEX_FILES = 0xff;

/** Format 010 has indexes only, so it cannot hold a class that is known by its descriptor. */
export const isDescriptor = (type: TypeRef): boolean => typeof type === "string" && !parseForeignType(type);

export const hasDescriptor = (targets: Targets<TypeRef>): boolean =>
  typeof targets !== "string" && targets.some(isDescriptor);

/** androidx's installer wants a dex's name within the APK, as profgen writes it: `classes2.dex`. */
export const entryNameOf = (key: string): string =>
  key.replace(/^.*!/s, "").replace(/^.*\.(?:apk|jar)(?=:|$)/is, "classes.dex");

/** A class that `isDescriptor` is left out, and a cache with one has missing types. */
export function writeProfile010(profile: IndexedProfile): Uint8Array {
  if (profile.length > MAX_DEX_FILES) throw new InputError(`format 010 holds at most ${MAX_DEX_FILES} dex files`);
  const parts = profile.map((entry) => ({
    entry,
    classes: [...entry.classes].filter((type) => typeof type === "number"),
    hot: written((out) =>
      writeHotMethods(out, entry, hasDescriptor, (types) => writeGroups(out, types, entry, profile)),
    ),
  }));
  const stream = written((out) => {
    for (const { entry, classes, hot } of parts) {
      const key = Buffer.from(entry.key);
      out.u16(key.length, classes.length).u32(hot.length, entry.checksum, entry.methodIds).append(key);
    }
    for (const { entry, classes, hot } of parts) {
      writeDeltas(out.append(hot), classes);
      out.append(bitmapOf(entry, BITMAP_FLAGS));
    }
  });
  checkWrittenSize(stream.length);
  const packed = process.getBuiltinModule("node:zlib").deflateSync(stream, { level: 1 });
  return written((out) =>
    out
      .append(Buffer.from(`${MAGIC}010\0`))
      .u8(profile.length)
      .u32(stream.length, packed.length)
      .append(packed),
  );
}

/** A cache's classes are grouped by the dex file whose indexes they are. */
function writeGroups(out: ByteWriter, types: readonly TypeRef[], own: DexProfile, profile: IndexedProfile): void {
  const groups = new Map<number, number[]>();
  for (const type of types) {
    const foreign = parseForeignType(type);
    const dex = profile.findIndex((entry) => (foreign ? entry.checksum === foreign[0] : entry === own));
    groups.set(dex, [...(groups.get(dex) ?? []), foreign?.[1] ?? Number(type)]);
  }
  out.u8(groups.size);
  for (const [dex, indexes] of [...groups].sort(([a], [b]) => a - b))
    out
      .u8(dex)
      .u8(indexes.length)
      .u16(...indexes.sort((a, b) => a - b));
}
