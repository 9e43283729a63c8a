// Who may use a class or a member, by ART's rules.
//
// Only the program's own classes are held to them. The JDK's classes have no bridges to their nest's private
// members, and the core lends and borrows private members freely.
import { javaFieldName, javaMethodName, javaTypeName, packageOf } from "../dex/descriptors.ts";
import { Access } from "../dex/model.ts";
import { LinkFailure } from "./link-failure.ts";
import type { Linker } from "./linker.ts";
import { Field, type Method } from "./members.ts";
import type { RuntimeClass } from "./runtime-class.ts";

const inSamePackage = (first: RuntimeClass, second: RuntimeClass): boolean =>
  first === second || packageOf(first.descriptor) === packageOf(second.descriptor);

const seesClass = (user: RuntimeClass, used: RuntimeClass): boolean =>
  (used.flags & Access.public) !== 0 || inSamePackage(user, used);

/** Unlike a JVM, ART does not ask what the receiver of a protected member is. */
function seesMember(user: RuntimeClass, { klass, def: { flags } }: Field | Method): boolean {
  if (user === klass || flags & Access.public) return true;
  if (flags & Access.private) return false;
  return ((flags & Access.protected) !== 0 && klass.isAssignableFrom(user)) || inSamePackage(user, klass);
}

const deny = (linker: Linker, user: RuntimeClass, message: () => string): LinkFailure | undefined =>
  linker.isProgramsOwn(user) ? new LinkFailure("IllegalAccessError", message()) : undefined;

export function checkClassAccess(linker: Linker, user: RuntimeClass, used: RuntimeClass): LinkFailure | undefined {
  const { element } = used;
  if (seesClass(user, element)) return undefined;
  const message = () => `Illegal class access: '${user.name}' attempting to access '${javaTypeName(used.descriptor)}'`;
  return deny(linker, user, message);
}

/** `named` is the class that the instruction names. A visible class passes on what it inherits from a hidden one. */
export function checkMemberAccess(
  linker: Linker,
  user: RuntimeClass,
  named: RuntimeClass,
  member: Field | Method,
): LinkFailure | undefined {
  const hidden = seesClass(user, member.klass) ? undefined : checkClassAccess(linker, user, named);
  if (hidden || seesMember(user, member)) return hidden;
  const what = () =>
    member instanceof Field ? `Field '${javaFieldName(member)}'` : `Method '${javaMethodName(member)}'`;
  return deny(linker, user, () => `${what()} is inaccessible to class '${user.name}'`);
}

export function checkFinalStore(linker: Linker, user: Method, field: Field): LinkFailure | undefined {
  if (!(field.def.flags & Access.final) || field.klass === user.klass) return undefined;
  const message = () =>
    `Final field '${javaFieldName(field)}' cannot be written to by method '${javaMethodName(user)}'`;
  return deny(linker, user.klass, message);
}
