// Writes the parts that formats 010 and 015 have in common.
import { ByteWriter } from "../dex/writer/byte-writer.ts";
import { InputError } from "../model/errors.ts";
import { CacheKind, MAX_BYTES } from "./binary-layout.ts";
import type { DexProfile, TypeRef } from "./indexed-profile.ts";
import { Flag, type Targets } from "./rules.ts";

export function written(write: (out: ByteWriter) => void): Uint8Array {
  const out = new ByteWriter();
  write(out);
  return out.bytes;
}

export function checkWrittenSize(size: number): void {
  if (size > MAX_BYTES) throw new InputError(`the profile is larger than ART's limit of ${MAX_BYTES} bytes`);
}

export function writeDeltas(out: ByteWriter, indexes: readonly number[]): void {
  const sorted = indexes.toSorted((a, b) => a - b);
  for (const [place, index] of sorted.entries()) out.u16(index - (sorted[place - 1] ?? 0));
}

export function bitmapOf({ methods, methodIds }: DexProfile, planes: readonly number[]): Uint8Array {
  const bitmap = new Uint8Array(Math.ceil((planes.length * methodIds) / 8));
  for (const [plane, flag] of planes.entries()) {
    const bits = [...methods].filter(([, { flags }]) => flags & flag).map(([index]) => plane * methodIds + index);
    for (const bit of bits) bitmap[bit >> 3] |= 1 << (bit & 7);
  }
  return bitmap;
}

/** A cache with classes that the format cannot name is written as having missing types. */
export function writeHotMethods(
  out: ByteWriter,
  { methods }: DexProfile,
  cannotName: (targets: Targets<TypeRef>) => boolean,
  writeClasses: (classes: readonly TypeRef[]) => void,
): void {
  let last = 0;
  for (const [index, { caches }] of [...methods]
    .filter(([, { flags }]) => flags & Flag.hot)
    .sort(([a], [b]) => a - b)) {
    out.u16(index - last, caches.size);
    last = index;
    for (const [pc, known] of [...caches].sort(([a], [b]) => a - b)) {
      const targets = cannotName(known) ? "missing" : known;
      out.u16(pc);
      if (typeof targets === "string") out.u8(CacheKind[targets]);
      else writeClasses(targets);
    }
  }
}
