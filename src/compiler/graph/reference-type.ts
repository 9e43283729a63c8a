import type { RuntimeClass } from "../../runtime/runtime-class.ts";

/** What the compiler knows of a reference (ART's ReferenceTypeInfo). */
export interface ReferenceType {
  /** An upper bound. Absent where nothing is known. */
  readonly klass: RuntimeClass | undefined;
  readonly exact: boolean;
  readonly nullable: boolean;
}

export const UNKNOWN: ReferenceType = { klass: undefined, exact: false, nullable: true };
/** The type of null alone. It has the same fields as UNKNOWN, so compare it by identity. */
export const NULL_TYPE: ReferenceType = { klass: undefined, exact: false, nullable: true };

export const exactType = (klass: RuntimeClass): ReferenceType => ({ klass, exact: true, nullable: false });

export function declaredType(klass: RuntimeClass | undefined, nullable: boolean): ReferenceType {
  return { klass, exact: klass?.hasNoSubtypes ?? false, nullable };
}

export function joinTypes(a: ReferenceType, b: ReferenceType): ReferenceType {
  if (a === b) return a;
  if (a === NULL_TYPE) return joinTypes(b, a);
  if (b === NULL_TYPE) return { klass: a.klass, exact: a.exact, nullable: true };
  const nullable = a.nullable || b.nullable;
  if (a.klass === b.klass) return { klass: a.klass, exact: a.exact && b.exact, nullable };
  return { klass: a.klass && b.klass && commonSupertype(a.klass, b.klass), exact: false, nullable };
}

function commonSupertype(a: RuntimeClass, b: RuntimeClass): RuntimeClass | undefined {
  if (b.isAssignableFrom(a)) return b;
  return a.ancestors.findLast((ancestor) => ancestor.isAssignableFrom(b));
}

export function isSameType(a: ReferenceType, b: ReferenceType): boolean {
  const isSameKind = (a === NULL_TYPE) === (b === NULL_TYPE);
  return isSameKind && a.klass === b.klass && a.exact === b.exact && a.nullable === b.nullable;
}

/** The verifier lets any object pass for an interface, so such a type promises nothing. */
const isVerified = (klass: RuntimeClass): boolean =>
  klass.component ? isVerified(klass.component) : !klass.isInterface;

/** Whether every object of the type is an instance of the class, none is, or it depends. */
export function isInstanceOf({ klass, exact }: ReferenceType, target: RuntimeClass): boolean | undefined {
  if (!target.superclass) return true;
  if (!klass || !(exact || isVerified(klass))) return undefined;
  if (target.isAssignableFrom(klass)) return true;
  return exact || (isVerified(target) && !klass.isAssignableFrom(target)) ? false : undefined;
}
