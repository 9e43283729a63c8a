// A profile that names its classes and methods. It is plain, immutable data.
import { isMethodKey, mergeTargets, type Targets } from "./rules.ts";

/**
 * An inline cache. Text has no pcs, so a cache from text stands for every call on the class `receiver`. With neither a
 * pc nor a receiver, it stands for the method's first virtual call.
 */
export interface Cache {
  readonly pc?: number;
  /** The class that the call's bytecode names. */
  readonly receiver?: string;
  readonly targets: Targets<string>;
}

export interface Rule {
  /** A sum of `Flag`s. A class has none. */
  readonly flags: number;
  readonly caches: readonly Cache[];
}

/** Rules by descriptor, in order. Until a profile is bound to a program, a descriptor may hold wildcards. */
export type Profile = Readonly<Record<string, Rule>>;

export type RuleEntry = readonly [descriptor: string, Rule];

export const plainRule = (flags = 0): Rule => ({ flags, caches: [] });

const siteOf = ({ pc, receiver }: Cache): string => (pc === undefined ? (receiver ?? "") : `@${`${pc}`.padStart(10)}`);

function mergeCaches(caches: readonly Cache[]): Cache[] {
  const bySite = new Map<string, Cache>();
  for (const cache of caches) {
    const targets = mergeTargets(bySite.get(siteOf(cache))?.targets ?? [], cache.targets);
    bySite.set(siteOf(cache), { ...cache, targets });
  }
  return [...bySite.keys()].sort().map((site) => bySite.get(site) as Cache);
}

/** Rules for one descriptor are merged, and keep the place of the first. */
export function profileOf(rules: Iterable<RuleEntry>): Profile {
  const profile: Record<string, Rule> = {};
  for (const [descriptor, { flags, caches }] of rules) {
    const known = profile[descriptor] ?? plainRule();
    profile[descriptor] = { flags: known.flags | flags, caches: mergeCaches([...known.caches, ...caches]) };
  }
  return profile;
}

export const mergeProfiles = (profiles: readonly Profile[]): Profile =>
  profileOf(profiles.flatMap((profile) => Object.entries(profile)));

/** By descriptor, so that a class comes just before its methods. */
export const sortedProfile = (profile: Profile): Profile =>
  Object.fromEntries(Object.entries(profile).sort(([a], [b]) => (a < b ? -1 : 1)));

/** R8's `rewrittenWithLens`: rules that get one name are merged. */
export const renameMethods = (profile: Profile, rename: (method: string) => string): Profile =>
  profileOf(Object.entries(profile).map(([key, rule]) => [isMethodKey(key) ? rename(key) : key, rule]));
