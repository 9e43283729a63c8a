import { deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { profileOf } from "../../src/art-profile/profile.ts";
import { mergeTargets } from "../../src/art-profile/rules.ts";
import { parseProfile } from "../../src/art-profile/text-reader.ts";
import { formatProfile } from "../../src/art-profile/text-writer.ts";

export const profile = (...lines) => parseProfile(lines.join("\n"));
export const textFile = (...lines) => ({ name: "rules.txt", content: lines.join("\n") });
export const linesIn = (text) => Buffer.from(text).toString().split("\n").slice(0, -1);
export const linesOf = (rules) => linesIn(formatProfile(rules, { caches: true }));

/** Numbers are bytes; strings are text. */
export const bytes = (...parts) =>
  Buffer.concat(parts.flat(9).map((part) => Buffer.from(typeof part === "number" ? [part] : part)));
export const u16 = (value) => [value & 0xff, value >>> 8];
export const u32 = (value) => [u16(value & 0xffff), u16(value >>> 16)];
export const hex = (text) => Buffer.from(text.replaceAll(" ", ""), "hex");

/** Each section is `[type, stored bytes, inflated size]`, and is plain without the last. */
export function file015(...sections) {
  let end = 12 + 16 * sections.length;
  const table = sections.map(([type, { length }, inflatedSize = 0]) => {
    end += length;
    return [type, end - length, length, inflatedSize].map(u32);
  });
  const payloads = sections.map(([, stored]) => stored);
  return bytes("pro\0", "015\0", u32(sections.length), table, payloads);
}

/** The types and inflated payloads of a file in format 015. */
export function sectionsOf(content) {
  const file = Buffer.from(content);
  return Array.from({ length: file.readUInt32LE(8) }, (_, row) => {
    const [type, offset, size, inflatedSize] = [0, 4, 8, 12].map((field) => file.readUInt32LE(12 + 16 * row + field));
    const stored = file.subarray(offset, offset + size);
    return [type, inflatedSize === 0 ? stored : inflateSync(stored)];
  });
}

export function file010(dexCount, stream) {
  const packed = deflateSync(stream);
  return bytes("pro\0", "010\0", dexCount, u32(stream.length), u32(packed.length), packed);
}

const ascending = (numbers) => [...numbers].sort((a, b) => a - b);
const deltas = (sorted) => sorted.map((value, index) => u16(value - (sorted[index - 1] ?? 0)));

/** What format 010 packs, written apart from tierlab's own writer. */
export function stream010(entries) {
  const parts = entries.map(({ key, checksum, methodIds, classes, methods }, dexIndex) => {
    const cacheOf = ([pc, targets]) => [
      u16(pc),
      { missing: 6, megamorphic: 7 }[targets] ?? [1, dexIndex, targets.length, targets.map(u16)],
    ];
    const hot = ascending(methods.keys()).filter((index) => methods.get(index).flags & 1);
    const hotBytes = bytes(
      deltas(hot).map((delta, place) => {
        const { caches } = methods.get(hot[place]);
        return [delta, u16(caches.size), [...caches].map(cacheOf)];
      }),
    );
    const bitmap = Buffer.alloc(Math.ceil(methodIds / 4));
    for (const [index, { flags }] of methods) {
      for (const bit of [flags & 2 ? [index] : [], flags & 4 ? [methodIds + index] : []].flat())
        bitmap[bit >> 3] |= 1 << (bit % 8);
    }
    return {
      header: [u16(key.length), u16(classes.size), [hotBytes.length, checksum, methodIds].map(u32), key],
      body: [hotBytes, deltas(ascending(classes)), bitmap],
    };
  });
  return bytes(["header", "body"].map((name) => parts.map((part) => part[name])));
}

const flags = fc.integer({ min: 1, max: 7 });
const targetsOf = (klass) =>
  fc.oneof(
    fc.constantFrom("missing", "megamorphic"),
    fc.array(klass, { minLength: 1, maxLength: 4 }).map((classes) => mergeTargets([], classes)),
  );

export const classes = fc.constantFrom("LA;", "La/B;", "La/B$1;", "La/C-IA;", "LÜber;", "LHSP;");
const types = fc.oneof(classes, fc.constantFrom("I", "J", "[[Z", "[LA;"));
export const methods = fc
  .tuple(
    classes,
    fc.constantFrom("f", "<init>", "-$$Nest$mf", "two words"),
    fc.array(types, { maxLength: 2 }),
    fc.oneof(fc.constant("V"), types),
  )
  .map(([owner, name, parameters, result]) => `${owner}->${name}(${parameters.join("")})${result}`);
const patterns = fc.constantFrom("La/**->**(**)**", "La/*;->get?(*)I");
const caches = fc.array(fc.record({ receiver: classes, targets: targetsOf(classes) }, { requiredKeys: ["targets"] }), {
  maxLength: 3,
});

export const namedProfiles = fc
  .array(
    fc.oneof(
      fc.tuple(fc.oneof(classes, fc.constantFrom("[I", "La/**;")), fc.constant({ flags: 0, caches: [] })),
      fc.tuple(fc.oneof(methods, patterns), fc.record({ flags, caches })),
    ),
  )
  .map(profileOf);

const [TYPE_IDS, METHOD_IDS] = [300, 301];
const typeIndexes = fc.nat(TYPE_IDS - 1);
const mapOf = (keys, values) => fc.array(fc.tuple(keys, values), { maxLength: 6 }).map((pairs) => new Map(pairs));

/** Any two are of one build, so they can be merged. */
function indexedProfiles(typeIds, type) {
  const method = fc
    .record({ flags, caches: mapOf(fc.oneof(fc.nat(3), fc.nat(0xfffe)), targetsOf(type)) })
    .map(({ flags, caches }) => ({ flags, caches: flags & 1 ? caches : new Map() }));
  const entry = fc.record({
    classes: fc.array(type).map((all) => new Set(all)),
    methods: mapOf(fc.nat(METHOD_IDS - 1), method),
  });
  return fc.array(entry, { maxLength: 3 }).map((entries) =>
    entries.map((own, index) => ({
      key: `classes${index}.dex`,
      checksum: 0xfedcba98 + index,
      typeIds,
      methodIds: METHOD_IDS,
      ...own,
    })),
  );
}

export const profiles015 = indexedProfiles(TYPE_IDS, fc.oneof(typeIndexes, classes));
export const profiles010 = indexedProfiles(undefined, typeIndexes);
