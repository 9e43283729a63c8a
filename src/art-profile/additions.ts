// R8's way to keep profiles true while a program is rewritten (`ConcreteProfileCollectionAdditions`).
//
// A pass announces each class or method that it adds, with its context: the existing one that needs it. A profile gains
// the addition only if it holds the context. Nothing changes until the one commit, which yields new profiles.
import { freeze, produce } from "immer";
import { parameterTypes, parseMethodDescriptor, returnType } from "../dex/descriptors.ts";
import { type Profile, plainRule } from "./profile.ts";
import { Flag, isMethodKey } from "./rules.ts";

/** Descriptors. */
export interface Added {
  readonly classes?: readonly string[];
  readonly methods?: readonly string[];
}

/** What waits to be added to one profile. */
interface Pending {
  base: Profile;
  /** The flags of each class and method. */
  readonly rules: Map<string, number>;
  readonly removals: Set<string>;
  /** Pairs of a pending method and one that was added for it. The second gets any flags that the first gains later. */
  readonly edges: [context: string, added: string][];
}

export class ProfileAdditions {
  private readonly pending: readonly Pending[];
  private state: "open" | "committed" | "replaced" = "open";

  constructor(profiles: readonly Profile[]) {
    this.pending = profiles.map((base) => ({ base, rules: new Map(), removals: new Set(), edges: [] }));
  }

  /** `context` is a class or a method. It is tested now, so adding it to a profile later has no effect on this call. */
  applyIfContextIsInProfile(context: string, { classes = [], methods = [] }: Added): void {
    for (const { base, rules, edges } of this.open()) {
      const flags = base[context]?.flags ?? rules.get(context);
      if (flags === undefined) continue;
      for (const klass of classes) rules.set(klass, 0);
      for (const method of methods) {
        rules.set(method, (rules.get(method) ?? 0) | (isMethodKey(context) ? flags : Flag.startup));
        if (isMethodKey(context) && !base[context]) edges.push([context, method]);
      }
    }
  }

  /** A context outside the program is in no profile and cannot be tested, so every profile gets the methods. */
  addForContextOutsideProgram(methods: readonly string[], flags: number = Flag.startup): void {
    for (const { rules } of this.open())
      for (const method of methods) rules.set(method, (rules.get(method) ?? 0) | flags);
  }

  /** Removes the rule of `old` from each profile that is about to gain `moved`. A pending addition of `old` stays. */
  removeMovedMethodRule(old: string, moved: string): void {
    for (const { rules, removals } of this.open()) if (rules.has(moved)) removals.add(old);
  }

  /** Gives additions that take the place of these, with the pending methods renamed. As in R8, the edges are lost. */
  rewriteMethodReferences(rename: (method: string) => string): ProfileAdditions {
    const renamed = new ProfileAdditions(this.open().map(({ base }) => base));
    for (const [index, { rules, removals }] of this.pending.entries()) {
      if (removals.size > 0) throw new Error("methods cannot be renamed while a removal is pending");
      for (const [key, flags] of rules) {
        const name = isMethodKey(key) ? rename(key) : key;
        if (renamed.pending[index].rules.has(name)) throw new Error(`two pending methods would both be ${name}`);
        renamed.pending[index].rules.set(name, flags);
      }
    }
    this.state = "replaced";
    return renamed;
  }

  /** Replaces the profiles, one for one, and keeps the pending additions. */
  setProfiles(profiles: readonly Profile[]): void {
    if (profiles.length !== this.open().length)
      throw new Error(`there must be ${this.pending.length} profiles, as before`);
    for (const [index, pending] of this.pending.entries()) pending.base = profiles[index];
  }

  /** The new profiles, frozen. One that gains nothing is the very same object. */
  commit(): Profile[] {
    const profiles = this.open().map(committed);
    this.state = "committed";
    return profiles;
  }

  /** @throws Error if a pass forgot its commit. */
  verifyIsCommitted(): void {
    if (this.state !== "committed") throw new Error("the additions were never committed");
  }

  private open(): readonly Pending[] {
    if (this.state !== "open") throw new Error(`the additions have been ${this.state}`);
    return this.pending;
  }
}

function committed({ base, rules, removals, edges }: Pending): Profile {
  for (let changed = true; changed; ) {
    changed = false;
    for (const [context, added] of edges) {
      const flags = (rules.get(added) ?? 0) | (rules.get(context) ?? 0);
      changed ||= flags !== rules.get(added);
      rules.set(added, flags);
    }
  }
  const next = produce(base, (draft) => {
    for (const method of removals) delete draft[method];
    for (const key of [...rules.keys()].sort(inDexOrder)) {
      const flags = rules.get(key) as number;
      if (draft[key]) draft[key].flags |= flags;
      else draft[key] = { ...plainRule(flags), caches: [] };
    }
  });
  return freeze(next, true);
}

/** A class, then its methods by name, return type and parameters. */
function inDexOrder(first: string, second: string): number {
  const [a, b] = [first, second].map((key) => {
    const method = parseMethodDescriptor(key);
    return method
      ? [method.owner, method.name, returnType(method.proto), ...parameterTypes(method.proto)].join("\0")
      : key;
  });
  return a < b ? -1 : 1;
}
