// Between a profile's indexes and its names, by the tables of the dex files that it is for.
import { elementTypeOf, methodDescriptor } from "../dex/descriptors.ts";
import type { ClassDef, MethodRef } from "../dex/model.ts";
import { InputError } from "../model/errors.ts";
import { NO_INDEX } from "./binary-layout.ts";
import {
  checksumText,
  type DexProfile,
  type IndexedMethod,
  type IndexedProfile,
  parseForeignType,
  type TypeRef,
} from "./indexed-profile.ts";
import { type Profile, plainRule, profileOf, type Rule, type RuleEntry } from "./profile.ts";
import { isMethodKey, ownerOf } from "./rules.ts";

export interface DexTables {
  readonly key: string;
  /** The checksum that ART would put in a profile for this dex, then those that other tools would. */
  readonly checksums: readonly number[];
  /** Its checksum once it is in a zip. */
  readonly crc: number;
  readonly classes: readonly ClassDef[];
  readonly typeIds: readonly string[];
  readonly methodIds: readonly MethodRef[];
}

/** A dex is found by its checksum, as a profile's keys depend on the tool and on where the app was installed. */
export function namedProfile(
  profile: IndexedProfile,
  files: Iterable<DexTables>,
  fileName: string,
  /** Other forms of the same files, which are made only if a checksum is still unmatched. */
  variants: Iterable<DexTables>,
): Profile {
  const wanted = new Set(profile.map(({ checksum }) => checksum));
  const tables = new Map<number, DexTables>();
  const seen: DexTables[] = [];
  for (const source of [files, variants]) {
    for (const file of wanted.size > 0 ? source : []) {
      if (source === files) seen.push(file);
      for (const checksum of file.checksums) if (wanted.delete(checksum)) tables.set(checksum, file);
      if (wanted.size === 0) break;
    }
  }
  const nameOf = (type: TypeRef, own: number): string => {
    const [checksum, index] = parseForeignType(type) ?? [own, type];
    const name = typeof index === "string" ? index : tables.get(checksum)?.typeIds[index];
    if (name === undefined) throw new InputError(`${fileName}: the type index ${index} is out of range`);
    return name;
  };
  for (const entry of profile) checkBuild(entry, tables.get(entry.checksum), seen, fileName);
  return profileOf(
    profile.flatMap(({ checksum, classes, methods }): RuleEntry[] => [
      ...[...classes].map((type): RuleEntry => [nameOf(type, checksum), plainRule()]),
      ...[...methods].map(([index, { flags, caches }]): RuleEntry => {
        const named = [...caches].map(([pc, targets]) => ({
          pc,
          targets: typeof targets === "string" ? targets : targets.map((type) => nameOf(type, checksum)),
        }));
        return [methodDescriptor((tables.get(checksum) as DexTables).methodIds[index]), { flags, caches: named }];
      }),
    ]),
  );
}

function checkBuild(entry: DexProfile, file: DexTables | undefined, all: readonly DexTables[], fileName: string): void {
  if (file?.methodIds.length === entry.methodIds && file.typeIds.length === (entry.typeIds ?? file.typeIds.length))
    return;
  const describe = (key: string, checksum: number, methods: number): string =>
    `${key} with checksum ${checksumText(checksum)} and ${methods} methods`;
  const own = all.slice(0, 3).map(({ key, checksums, methodIds }) => describe(key, checksums[0], methodIds.length));
  throw new InputError(
    `${fileName}: the profile is for another build: it names ${describe(entry.key, entry.checksum, entry.methodIds)}, ` +
      `but the program has ${own.join(", ") || "no dex file"}. A text profile fits any build`,
  );
}

/** For a bound profile. A rule goes to the first dex that defines its class, or else to the first that names it. */
export function indexedProfile(profile: Profile, files: Iterable<DexTables>, isForZip: boolean): IndexedProfile {
  const left = new Map(Object.entries(profile));
  const entries: ReturnType<typeof entryFor>[] = [];
  const classOf = (descriptor: string): string => elementTypeOf(ownerOf(descriptor));
  for (const file of left.size > 0 ? files : []) {
    const [entry, defined] = [entryFor(file, isForZip), new Set(file.classes.map(({ descriptor }) => descriptor))];
    entries.push(entry);
    for (const [descriptor, rule] of left)
      if (defined.has(classOf(descriptor)) && entry.add(descriptor, rule)) left.delete(descriptor);
    if (left.size === 0) break;
  }
  for (const [descriptor, rule] of left) {
    if (!entries.some((entry) => entry.add(descriptor, rule)))
      throw new InputError(`no dex file of the program has an index for ${descriptor}`);
  }
  return entries.map(({ profile }) => profile).filter(({ classes, methods }) => classes.size + methods.size > 0);
}

function entryFor({ key, checksums, crc, typeIds, methodIds }: DexTables, isForZip: boolean) {
  const checksum = isForZip ? crc : checksums[0];
  const typeIndexes = new Map(typeIds.map((type, index) => [type, index]));
  const methodIndexes = new Map(methodIds.map((method, index) => [methodDescriptor(method), index]));
  const [classes, methods] = [new Set<TypeRef>(), new Map<number, IndexedMethod>()];
  const refOf = (type: string): TypeRef => typeIndexes.get(type) ?? type;
  const add = (descriptor: string, { flags, caches }: Rule): boolean => {
    const index = methodIndexes.get(descriptor);
    if (!isMethodKey(descriptor)) classes.add(refOf(descriptor));
    if (index === undefined) return !isMethodKey(descriptor);
    const indexed = caches.flatMap(({ pc = NO_INDEX, targets }) =>
      pc < NO_INDEX ? [[pc, typeof targets === "string" ? targets : targets.map(refOf)] as const] : [],
    );
    methods.set(index, { flags, caches: new Map(indexed) });
    return true;
  };
  const profile: DexProfile = {
    key,
    checksum,
    typeIds: typeIds.length,
    methodIds: methodIds.length,
    classes,
    methods,
  };
  return { profile, add };
}
