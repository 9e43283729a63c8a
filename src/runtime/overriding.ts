// Which method a virtual or interface call reaches on instances of a class.
import { javaMethodName, packageOf } from "../dex/descriptors.ts";
import { Access } from "../dex/model.ts";
import { incompatible, LinkFailure } from "./link-failure.ts";
import { Method } from "./members.ts";
import type { RuntimeClass } from "./runtime-class.ts";

export function selectTargets(klass: RuntimeClass): ReadonlyMap<Method, Method> {
  if (klass.component && klass.superclass) return klass.superclass.targets;
  const targets = new Map<Method, Method>();
  klass.superclass?.targets.forEach((inherited, declared) => {
    if (declared.klass.isInterface) return;
    targets.set(declared, overrideIn(klass, declared) ?? overrideIn(klass, inherited) ?? inherited);
  });
  for (const method of klass.methods.values()) if (method.isVirtual) targets.set(method, method);
  for (const { methods } of klass.allInterfaces) {
    for (const declared of methods.values()) {
      if (declared.isVirtual) targets.set(declared, implementationIn(klass, declared));
    }
  }
  return targets;
}

export function findOverriddenFinal(klass: RuntimeClass): Method | undefined {
  for (const inherited of klass.superclass?.targets.values() ?? []) {
    if (inherited.isFinal && overrideIn(klass, inherited)) return inherited;
  }
  return undefined;
}

/** The declarations in a class's interfaces that no subinterface among them redeclares. */
export function mostSpecificDeclarations(klass: RuntimeClass, signature: string): Method[] {
  const virtual: Method[] = [];
  for (const { methods } of klass.allInterfaces) {
    const method = methods.get(signature);
    if (method?.isVirtual) virtual.push(method);
  }
  if (virtual.length < 2) return virtual;
  return virtual.filter((method) => !virtual.some((other) => other.klass.allInterfaces.has(method.klass)));
}

function overrideIn(klass: RuntimeClass, inherited: Method): Method | undefined {
  const own = klass.methods.get(inherited.signature);
  if (!own?.isVirtual) return undefined;
  const isVisible = (inherited.flags & (Access.public | Access.protected)) !== 0;
  return isVisible || packageOf(inherited.owner) === packageOf(klass.descriptor) ? own : undefined;
}

function implementationIn(klass: RuntimeClass, declared: Method): Method {
  const inClass = nearestVirtual(klass, declared.signature);
  if (inClass && inClass.flags & Access.public) return inClass;
  // An interface does not inherit Object's protected methods.
  if (inClass && !klass.isInterface) {
    const pair = `'${javaMethodName(inClass)}' implementing interface method '${javaMethodName(declared)}'`;
    return failing(klass, declared, new LinkFailure("IllegalAccessError", `Method ${pair} is not public`));
  }
  const candidates = mostSpecificDeclarations(klass, declared.signature);
  const defaults = candidates.filter((method) => !method.isAbstract);
  if (defaults.length <= 1) return defaults[0] ?? candidates[0];
  const conflict = `Conflicting default method implementations ${javaMethodName(declared)}`;
  return failing(klass, declared, incompatible(conflict));
}

function nearestVirtual({ methods, superclass }: RuntimeClass, signature: string): Method | undefined {
  const own = methods.get(signature);
  return own?.isVirtual ? own : superclass && nearestVirtual(superclass, signature);
}

/** The class still links: only the call fails. */
function failing(klass: RuntimeClass, { owner, name, proto }: Method, failure: LinkFailure): Method {
  const flags = Access.public | Access.abstract;
  return new Method(klass, { owner, name, proto, flags, annotations: [], code: undefined }, failure);
}
