import { binaryName, isReferenceType, OBJECT } from "../dex/descriptors.ts";
import { Access, type ClassDef } from "../dex/model.ts";
import type { NewStorage } from "./array-storage.ts";
import type { Field, Method } from "./members.ts";
import type { ClassMirror, GuestObject, Slots } from "./values.ts";

/** An array's superclass, then its interfaces. */
export const ARRAY_SUPERTYPES = [OBJECT, "Ljava/lang/Cloneable;", "Ljava/io/Serializable;"];

export type ClassState = "linked" | "initializing" | "initialized" | "erroneous";

/** A linked class, interface, array class or primitive type. */
export class RuntimeClass {
  readonly descriptor: string;
  readonly flags: number;
  readonly isInterface: boolean;
  /** Whether it is Object[]. */
  readonly holdsAnything: boolean;
  /** Its superclasses from Object down, then itself, so that a subclass test is one look-up. */
  readonly ancestors: readonly RuntimeClass[];
  /** Every interface that it implements or extends, each after its own superinterfaces. */
  readonly allInterfaces: ReadonlySet<RuntimeClass>;
  /** Declared methods, by signature. */
  readonly methods = new Map<string, Method>();
  /** Declared fields, by `name:type`. */
  readonly fields = new Map<string, Field>();
  /** For each virtual method of it and its supertypes, the method that a call on one of its instances reaches. */
  targets: ReadonlyMap<Method, Method> = new Map();
  statics: Slots = {};
  state: ClassState = "linked";
  /** Whether the running thread may use it: it is initialized, or that thread is initializing it. */
  isReady = false;
  /** Whether it comes with the phone: it is a class of the core or the JDK, or an array of one. */
  isPlatform = false;
  /** Whether a phone has it loaded, initialized and compiled before the program starts. */
  isInBootImage = false;
  /** What its initializer threw. */
  initializationError: GuestObject | undefined = undefined;
  /** Set by the heap, on first use. */
  construct: (new () => GuestObject) | undefined = undefined;
  newStorage: NewStorage | undefined = undefined;
  mirror: ClassMirror | undefined = undefined;
  /** The last class found to implement this interface or to fit this array type. */
  private knownSubtype: RuntimeClass | undefined = undefined;

  constructor(
    readonly def: ClassDef,
    readonly superclass: RuntimeClass | undefined,
    readonly interfaces: readonly RuntimeClass[],
    readonly component: RuntimeClass | undefined,
  ) {
    this.descriptor = def.descriptor;
    this.flags = def.flags;
    this.isInterface = (def.flags & Access.interface) !== 0;
    this.holdsAnything = component?.descriptor === OBJECT;
    this.ancestors = [...(superclass?.ancestors ?? []), this];
    const inherited = interfaces.flatMap((direct) => [...direct.allInterfaces, direct]);
    this.allInterfaces = new Set([...(superclass?.allInterfaces ?? []), ...inherited]);
  }

  /** As `Class.getName` gives it. */
  get name(): string {
    return binaryName(this.descriptor);
  }

  /** What an array holds at its innermost level. Any other class is its own. */
  get element(): RuntimeClass {
    return this.component?.element ?? this;
  }

  get isPrimitive(): boolean {
    return !isReferenceType(this.descriptor);
  }

  get isFinal(): boolean {
    return (this.flags & Access.final) !== 0 && !this.isInterface;
  }

  get isInstantiable(): boolean {
    return (this.flags & (Access.abstract | Access.interface)) === 0;
  }

  /** Whether only instances of this very class fit the type. */
  get hasNoSubtypes(): boolean {
    return this.component ? this.component.hasNoSubtypes : this.isFinal;
  }

  isAssignableFrom(other: RuntimeClass): boolean {
    const level = this.ancestors.length - 1;
    if (level < other.ancestors.length && other.ancestors[level] === this) return true;
    return other === this.knownSubtype || this.isIndirectSupertypeOf(other);
  }

  private isIndirectSupertypeOf(other: RuntimeClass): boolean {
    const fits = this.isInterface
      ? other.allInterfaces.has(this)
      : !!this.component && !!other.component && this.component.isAssignableFrom(other.component);
    if (fits) this.knownSubtype = other;
    return fits;
  }
}
