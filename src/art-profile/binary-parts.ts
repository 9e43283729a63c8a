// Reads the parts that formats 010 and 015 have in common.
import { Malformed } from "../dex/malformed.ts";
import type { Cursor } from "../dex/reader/cursor.ts";
import { CacheKind, MAX_BYTES } from "./binary-layout.ts";
import { addMethod, type IndexedMethod, type TypeRef } from "./indexed-profile.ts";
import { Flag, MAX_TARGETS, mergeTargets, type Targets } from "./rules.ts";

const MAX_KEY_BYTES = 1024;

export function checkUnpackedSize(size: number): void {
  if (size > MAX_BYTES) throw new Malformed(`it unpacks to more than ART's limit of ${MAX_BYTES} bytes`);
}

export function inflated(packed: Uint8Array, size: number): Uint8Array {
  checkUnpackedSize(size);
  try {
    const bytes = process.getBuiltinModule("node:zlib").inflateSync(packed, { maxOutputLength: size + 1 });
    if (bytes.length === size) return bytes;
  } catch {
    // Damaged data gets the same error as a wrong size, below.
  }
  throw new Malformed(`its packed data is damaged, or does not come to the stated ${size} bytes`);
}

export function readText(cursor: Cursor, length: number): string {
  const bytes = cursor.take(length);
  if (bytes.includes(0)) throw new Malformed("a name in it holds a zero byte");
  return Buffer.from(bytes).toString();
}

export function readKey(cursor: Cursor, length: number): string {
  if (length === 0 || length > MAX_KEY_BYTES) throw new Malformed(`a dex file's key has ${length} bytes`);
  return readText(cursor, length);
}

/** Gives a reader for a list in which each index is stored as its distance from the previous one. */
export function deltaReader(cursor: Cursor, limit: number, subject: string): () => number {
  let last = -1;
  return () => {
    const index = Math.max(last, 0) + cursor.u16();
    if (index === last) throw new Malformed(`it lists the ${subject} ${index} twice`);
    if (index >= Math.min(limit, 0x10000)) throw new Malformed(`the ${subject} ${index} is out of range`);
    last = index;
    return index;
  };
}

export function readBitmap(
  cursor: Cursor,
  planes: readonly number[],
  methodIds: number,
  methods: Map<number, IndexedMethod>,
): void {
  const bytes = cursor.take(Math.ceil((planes.length * methodIds) / 8));
  for (let bit = 0; bit < planes.length * methodIds; bit++) {
    if (bytes[bit >> 3] & (1 << (bit & 7)))
      addMethod(methods, bit % methodIds, { flags: planes[Math.floor(bit / methodIds)], caches: new Map() });
  }
}

/** Reads to the cursor's end. `readClasses` gets a cache's count, which means another thing in each format. */
export function readHotMethods(
  cursor: Cursor,
  methodIds: number,
  methods: Map<number, IndexedMethod>,
  readClasses: (count: number) => TypeRef[],
): void {
  const nextIndex = deltaReader(cursor, methodIds, "method index");
  const readTargets = (count: number): Targets<TypeRef> => {
    if (count === CacheKind.missing) return "missing";
    if (count === CacheKind.megamorphic) return "megamorphic";
    if (count > MAX_TARGETS) throw new Malformed(`an inline cache is of the unknown kind ${count}`);
    return readClasses(count);
  };
  while (cursor.remaining > 0) {
    const index = nextIndex();
    const caches = new Map<number, Targets<TypeRef>>();
    for (let left = cursor.u16(); left > 0; left--) {
      const [pc, targets] = [cursor.u16(), readTargets(cursor.u8())];
      if (targets.length > 0) caches.set(pc, mergeTargets(caches.get(pc) ?? [], targets));
    }
    addMethod(methods, index, { flags: Flag.hot, caches });
  }
}
