// Which register types can be assigned to which, and what two types become where paths meet.
//
// Interfaces are checked when they are called, not here: any reference can be assigned to one, so an interface can be
// assigned to no class but Object. A class whose superclass chain is broken or cyclic cannot be linked and has no
// instances, so all its uses pass.
import { isReferenceArray, OBJECT } from "../descriptors.ts";
import { Access } from "../model.ts";
import { isConstantOf, isReference, type RegisterType, typeOf } from "./register-types.ts";
import type { ClassHierarchy } from "./verified-code.ts";

interface Ancestry {
  readonly isInterface: boolean;
  /** The class, then its superclasses, without Object. */
  readonly chain: ReadonlySet<string>;
}

/** A hierarchy always gives the same answers, so the methods that are verified against it share what they find. */
const ANCESTRIES = new WeakMap<ClassHierarchy, Map<string, Ancestry | undefined>>();

export class Subtyping {
  private readonly ancestries: Map<string, Ancestry | undefined>;

  constructor(private readonly hierarchy: ClassHierarchy) {
    this.ancestries = ANCESTRIES.get(hierarchy) ?? new Map();
    ANCESTRIES.set(hierarchy, this.ancestries);
  }

  fits(type: RegisterType, wanted: RegisterType): boolean {
    if (type === wanted || isConstantOf(type, wanted)) return true;
    return isReference(type) && isReference(wanted) && this.isAssignable(type, wanted);
  }

  join(known: RegisterType, incoming: RegisterType): RegisterType {
    if (known === incoming || isConstantOf(incoming, known)) return known;
    if (isConstantOf(known, incoming)) return incoming;
    if (isReference(known) && isReference(incoming)) return typeOf(this.commonSupertype(known, incoming));
    return known === "unset" || incoming === "unset" ? "unset" : "conflict";
  }

  superclassOf(descriptor: string): string {
    return this.hierarchy.lookUp(descriptor)?.superclass ?? OBJECT;
  }

  private isAssignable(from: string, to: string): boolean {
    if (from === to || to === OBJECT) return true;
    if (to[0] === "[") return areReferenceArrays(from, to) && this.isAssignable(from.slice(1), to.slice(1));
    const target = this.ancestry(to);
    if (!target || target.isInterface) return true;
    return from[0] === "L" && (this.ancestry(from)?.chain.has(to) ?? true);
  }

  private commonSupertype(first: string, second: string): string {
    if (first === second) return first;
    if (areReferenceArrays(first, second)) return `[${this.commonSupertype(first.slice(1), second.slice(1))}`;
    if (first === OBJECT || second === OBJECT || first[0] === "[" || second[0] === "[") return OBJECT;
    const [ofFirst, ofSecond] = [this.ancestry(first), this.ancestry(second)];
    if (!ofSecond) return first;
    if (!ofFirst) return second;
    for (const ancestor of ofFirst.chain) if (ofSecond.chain.has(ancestor)) return ancestor;
    return OBJECT;
  }

  /** Absent for a class that cannot be linked. */
  private ancestry(descriptor: string): Ancestry | undefined {
    if (!this.ancestries.has(descriptor)) this.ancestries.set(descriptor, this.findAncestry(descriptor));
    return this.ancestries.get(descriptor);
  }

  private findAncestry(descriptor: string): Ancestry | undefined {
    const chain = new Set<string>();
    let isInterface = false;
    for (let current = descriptor; current !== OBJECT; ) {
      const found = this.hierarchy.lookUp(current);
      if (!found || chain.has(current)) return undefined;
      chain.add(current);
      if (current === descriptor) isInterface = (found.flags & Access.interface) !== 0;
      current = found.superclass ?? OBJECT;
    }
    return { isInterface, chain };
  }
}

const areReferenceArrays = (first: string, second: string): boolean =>
  isReferenceArray(first) && isReferenceArray(second);
