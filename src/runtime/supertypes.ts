// What keeps a class from linking under the supertypes that it names.
import { OBJECT } from "../dex/descriptors.ts";
import { checkClassAccess } from "./access.ts";
import { incompatible, LinkFailure } from "./link-failure.ts";
import type { Linker } from "./linker.ts";
import { findOverriddenFinal } from "./overriding.ts";
import type { RuntimeClass } from "./runtime-class.ts";

export function checkSupertypes(linker: Linker, klass: RuntimeClass): LinkFailure | undefined {
  for (const supertype of [klass.superclass, ...klass.interfaces]) {
    const denial = supertype && checkClassAccess(linker, klass, supertype);
    if (denial) return denial;
  }
  const final = findOverriddenFinal(klass);
  const overrides = final && `Class ${klass.name} overrides final method ${final.descriptor}`;
  return checkKinds(klass) ?? (overrides ? new LinkFailure("LinkageError", overrides) : undefined);
}

function checkKinds(klass: RuntimeClass): LinkFailure | undefined {
  const { superclass, interfaces, isInterface } = klass;
  if (isInterface && superclass?.descriptor !== OBJECT) {
    return new LinkFailure("ClassFormatError", `Interface ${klass.name} must have java.lang.Object as its superclass`);
  }
  if (superclass?.isInterface) return incompatible(`Superclass ${superclass.name} of ${klass.name} is an interface`);
  if (superclass?.isFinal) return incompatible(`Superclass ${superclass.name} of ${klass.name} is declared final`);
  const impostor = interfaces.find((direct) => !direct.isInterface);
  return impostor && incompatible(`Class ${klass.name} implements non-interface class ${impostor.name}`);
}
