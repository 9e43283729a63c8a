// A profile as the binary formats hold it: by indexes into the dex files of one build.
import { InputError } from "../model/errors.ts";
import { mergeTargets, type Targets } from "./rules.ts";

/** A type index of the entry's own dex, or the descriptor of a class that this dex has no index for. */
export type TypeRef = number | string;

/** Format 010 can name a class by its index in another dex. That is kept as a string which no descriptor can equal. */
export const foreignType = (checksum: number, index: number): TypeRef => `#${checksum}:${index}`;

export function parseForeignType(type: TypeRef): [checksum: number, index: number] | undefined {
  const parts = /^#(\d+):(\d+)$/.exec(`${type}`);
  return parts ? [Number(parts[1]), Number(parts[2])] : undefined;
}

export interface IndexedMethod {
  readonly flags: number;
  /** By pc. */
  readonly caches: ReadonlyMap<number, Targets<TypeRef>>;
}

export interface DexProfile {
  readonly key: string;
  readonly checksum: number;
  /** The sizes of the dex's tables. Format 010 does not store the number of types. */
  readonly typeIds: number | undefined;
  readonly methodIds: number;
  readonly classes: ReadonlySet<TypeRef>;
  readonly methods: ReadonlyMap<number, IndexedMethod>;
}

export type IndexedProfile = readonly DexProfile[];

export const checksumText = (checksum: number): string => checksum.toString(16).padStart(8, "0");

export function addMethod(methods: Map<number, IndexedMethod>, index: number, added: IndexedMethod): void {
  const known = methods.get(index);
  const caches = new Map(known?.caches);
  for (const [pc, targets] of added.caches) caches.set(pc, mergeTargets(caches.get(pc) ?? [], targets));
  methods.set(index, { flags: added.flags | (known?.flags ?? 0), caches });
}

/** Entries are matched by key, as in ART. @throws InputError if one key stands for two builds of a dex. */
export function mergeIndexed(profiles: readonly IndexedProfile[]): IndexedProfile {
  const byKey = new Map<string, DexProfile>();
  for (const entry of profiles.flat()) byKey.set(entry.key, mergeEntries(byKey.get(entry.key) ?? entry, entry));
  return [...byKey.values()];
}

function mergeEntries(first: DexProfile, second: DexProfile): DexProfile {
  const typeIds = first.typeIds ?? second.typeIds;
  if (
    first.checksum !== second.checksum ||
    first.methodIds !== second.methodIds ||
    typeIds !== (second.typeIds ?? typeIds)
  ) {
    const builds = [first, second].map(
      ({ checksum, methodIds }) => `checksum ${checksumText(checksum)} with ${methodIds} methods`,
    );
    throw new InputError(`the profiles are for different builds of ${first.key}: ${builds.join(", and ")}`);
  }
  const methods = new Map<number, IndexedMethod>();
  for (const [index, method] of [...first.methods, ...second.methods]) addMethod(methods, index, method);
  return { ...first, typeIds, classes: new Set([...first.classes, ...second.classes]), methods };
}
