// What dex2oat does with a profile, under its `speed-profile` filter, before the program starts.
import type { Profile } from "../art-profile/profile.ts";
import { Flag, isMethodKey, type Targets } from "../art-profile/rules.ts";
import type { ProfiledCache } from "../compiler/compilation.ts";
import { parseMethodDescriptor } from "../dex/descriptors.ts";
import { InputError } from "../model/errors.ts";
import type { Linker } from "../runtime/linker.ts";
import type { Method } from "../runtime/members.ts";
import { RuntimeClass } from "../runtime/runtime-class.ts";
import type { Jit } from "./jit.ts";

/** The profile must be bound to the program. Gives the hot methods that cannot be found, linked or verified. */
export function compileAheadOfTime(jit: Jit, profile: Profile): string[] {
  const { linker } = jit.vm;
  const descriptors = Object.keys(profile).sort();
  // The app image: these classes are there from the start, but not initialized.
  for (const descriptor of descriptors.filter((key) => !isMethodKey(key))) {
    const klass = linker.link(descriptor);
    if (klass instanceof RuntimeClass && !klass.isPlatform) jit.hierarchy.addToAppImage(klass);
  }
  jit.profiledCacheAt = (method, pc) => {
    const cache = profile[method.descriptor]?.caches.find((each) => each.pc === pc);
    return cache && loaded(cache.targets, linker);
  };
  const failed: string[] = [];
  for (const descriptor of descriptors.filter((each) => profile[each].flags & Flag.hot)) {
    const method = methodOf(descriptor, linker);
    if (method && isExempt(method)) continue;
    if (method && isWellFormed(jit, method)) jit.compileAheadOfTime(method);
    else failed.push(descriptor);
  }
  return failed;
}

function loaded(targets: Targets<string>, linker: Linker): ProfiledCache {
  if (typeof targets === "string") return { classes: [], state: targets };
  const classes = targets.map((descriptor) => linker.link(descriptor));
  if (!classes.every((klass) => klass instanceof RuntimeClass)) return { classes: [], state: "missing" };
  return { classes, state: classes.length === 1 ? "monomorphic" : "polymorphic" };
}

function methodOf(descriptor: string, linker: Linker): Method | undefined {
  const { owner = "", name, proto } = parseMethodDescriptor(descriptor) ?? {};
  // A profile also names the platform's methods that the app merely calls.
  const klass = linker.isOnClassPath(owner) && linker.link(owner);
  return klass instanceof RuntimeClass ? klass.methods.get(`${name}${proto}`) : undefined;
}

/** No rule gets these compiled. */
export const isExempt = ({ hasCode, name, isNeverCompiled }: Method): boolean =>
  !hasCode || name === "<clinit>" || isNeverCompiled;

function isWellFormed({ vm }: Jit, method: Method): boolean {
  try {
    vm.verifiedCode(method);
    return true;
  } catch (error) {
    // Malformed code is refused if it is ever called, with or without a profile.
    if (error instanceof InputError) return false;
    throw error;
  }
}
