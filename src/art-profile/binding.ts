// Binds a profile to a program: wildcards are expanded, each cache gets its pc, and what fits nothing is set aside.
import { elementTypeOf, methodDescriptor, parseMethodDescriptor } from "../dex/descriptors.ts";
import { isDynamicCall } from "../dex/instructions.ts";
import type { ClassDef, MethodDef, MethodRef } from "../dex/model.ts";
import { type Cache, type Profile, plainRule, profileOf, type RuleEntry } from "./profile.ts";
import { Flag, isMethodKey, lettersOf } from "./rules.ts";
import { hasWildcard, matcherOf, signatureMatcherOf } from "./wildcards.ts";

/** The classes that a profile's rules can match: the app's, and not the platform's. */
export interface ProfiledCode {
  find(descriptor: string): ClassDef | undefined;
  classNames(): readonly string[];
  /** Methods that the dex files name, defined there or not, by their class. */
  references(): ReadonlyMap<string, readonly MethodRef[]>;
}

export interface Binding {
  readonly profile: Profile;
  /** The rules that match nothing, as text. Where only a rule's cache does not fit, the text says why. */
  readonly unmatched: readonly string[];
}

const ruleText = ([descriptor, { flags }]: RuleEntry): string => `${lettersOf(flags)}${descriptor}`;

/** Replaces each rule that has wildcards by those that it matches. One that matches nothing stays. */
export function expandWildcards(profile: Profile, code: ProfiledCode): Profile {
  return profileOf(
    Object.entries(profile).flatMap((entry) => {
      const matches = hasWildcard(entry[0]) ? expanded(entry, code) : [];
      return matches.length > 0 ? matches : [entry];
    }),
  );
}

function expanded([pattern, rule]: RuleEntry, code: ProfiledCode): RuleEntry[] {
  const [owner, signature] = pattern.split(/->(.*)/s);
  const matching = (names: Iterable<string>): string[] => [...names].filter(matcherOf(owner));
  const classes = hasWildcard(owner) ? matching(code.classNames()) : code.find(owner) ? [owner] : [];
  const classRules = classes.map((descriptor): RuleEntry => [descriptor, plainRule()]);
  if (signature === undefined) return classRules;
  const defined = classes.flatMap((descriptor) => code.find(descriptor)?.methods ?? []);
  const named = matching(code.references().keys()).flatMap((descriptor) => code.references().get(descriptor) ?? []);
  const methods =
    signature === "*"
      ? defined.filter(({ code }) => code)
      : [...defined, ...named].filter(signatureMatcherOf(signature));
  return [
    ...(signature === "*" ? classRules : []),
    ...methods.map((method): RuleEntry => [methodDescriptor(method), rule]),
  ];
}

export function bindProfile(profile: Profile, code: ProfiledCode): Binding {
  const unmatched: string[] = [];
  const entries = Object.entries(expandWildcards(profile, code)).flatMap((entry): RuleEntry[] => {
    const misfit = (why: string): void => void unmatched.push(`${ruleText(entry)}: ${why}`);
    const bound = hasWildcard(entry[0])
      ? []
      : isMethodKey(entry[0])
        ? boundMethod(entry, code, misfit)
        : boundClass(entry, code);
    if (bound.length === 0) unmatched.push(ruleText(entry));
    return bound;
  });
  return { profile: profileOf(entries), unmatched };
}

function boundClass(entry: RuleEntry, code: ProfiledCode): RuleEntry[] {
  const element = elementTypeOf(entry[0]);
  return element.length === 1 || code.find(element) ? [entry] : [];
}

/** As in profman, a class that only inherits the method passes the rule on to the one that defines it. */
function boundMethod(
  [descriptor, { flags, caches }]: RuleEntry,
  code: ProfiledCode,
  misfit: (why: string) => void,
): RuleEntry[] {
  const { owner, name, proto } = parseMethodDescriptor(descriptor) as MethodRef;
  const isIt = (method: MethodRef): boolean => method.name === name && method.proto === proto;
  const def = definitionOf(code, owner, isIt, name[0] !== "<");
  const isOwn = def?.owner === owner;
  const reference: RuleEntry[] =
    !isOwn && code.references().get(owner)?.some(isIt) ? [[descriptor, plainRule(flags)]] : [];
  const isHot = (flags & Flag.hot) !== 0;
  if (caches.length > 0 && !isHot && def) misfit("its caches are left out, since it is not hot");
  const placed = def && isHot ? caches.flatMap((cache) => placedCaches(cache, def, misfit)) : [];
  if (caches.length > 0 && !def && reference.length > 0)
    misfit("its caches are left out, since the program lacks its code");
  return def ? [...reference, [methodDescriptor(def), { flags, caches: placed }]] : reference;
}

function definitionOf(
  code: ProfiledCode,
  owner: string,
  isIt: (method: MethodRef) => boolean,
  isInherited: boolean,
): MethodDef | undefined {
  const line = new Set([owner]);
  for (const descriptor of line) {
    const holder = code.find(descriptor);
    const def = holder?.methods.find(isIt);
    if (def) return def;
    if (isInherited && holder?.superclass) line.add(holder.superclass);
  }
  return undefined;
}

function placedCaches({ pc, receiver, targets }: Cache, { code }: MethodDef, misfit: (why: string) => void): Cache[] {
  const all = code?.instructions.filter(isDynamicCall) ?? [];
  const calls =
    pc !== undefined
      ? all.filter((call) => call.pc === pc)
      : receiver
        ? all.filter(({ method }) => method?.owner === receiver)
        : all.slice(0, 1);
  if (calls.length === 0)
    misfit(
      `it has no virtual call ${pc !== undefined ? `at pc ${pc} ` : receiver ? `on ${receiver} ` : ""}for a cache`,
    );
  return calls.map((call) => ({ pc: call.pc, receiver: call.method?.owner, targets }));
}
