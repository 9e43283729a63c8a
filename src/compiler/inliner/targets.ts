// What the inliner can know of a call's target: for certain, or from an inline cache.

import type { Method } from "../../runtime/members.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Vm } from "../../runtime/vm.ts";
import type { ProfiledCache } from "../compilation.ts";
import type { Call } from "./callee.ts";
import type { Scope } from "./scope.ts";

const cannotBeOverridden = (method: Method): boolean => method.isFinal || method.klass.isFinal;

/** ART's FindVirtualOrInterfaceTarget. */
export function staticTargetOf({ op: { dispatch, method }, inputs }: Call): Method | undefined {
  if (dispatch === "direct" || cannotBeOverridden(method)) return method;
  const { klass, exact } = inputs[0].referenceType;
  const target = klass?.isInterface ? undefined : klass?.targets.get(method);
  return target && !target.isAbstract && (exact || cannotBeOverridden(target)) ? target : undefined;
}

/**
 * A class test loads its class by a type id, from the dex file of the method that holds the call (FindClassIndexIn).
 */
export function canName({ packaging }: Vm, { klass: holder }: Method, klass: RuntimeClass): boolean {
  return holder.isPlatform ? klass.isPlatform : packaging.names(holder.def, klass.descriptor);
}

export interface FoundCache {
  readonly holder: Method;
  readonly cache: ProfiledCache & { readonly dexPc: number };
}

/**
 * The outermost method's cache for this path of calls, even if it is empty. If it has none, the cache that the method
 * which holds the call has at its pc.
 */
export function findInlineCache(scope: Scope, call: Call): FoundCache | undefined {
  const { compilation, graph } = scope;
  const { pc } = call.op.source;
  if (compilation.kind === "aot") {
    const cache = compilation.context.profiledCacheAt?.(graph.method, pc);
    return cache && { holder: graph.method, cache: { ...cache, dexPc: pc } };
  }
  const lookUp = (holder: Method, key: number | undefined): FoundCache | undefined => {
    const cache = key === undefined ? undefined : compilation.context.profilingInfos.get(holder)?.inlineCaches.get(key);
    return cache && { holder, cache };
  };
  return lookUp(compilation.method, compilation.keyOf(scope.pathTo(pc))) ?? lookUp(graph.method, pc);
}
