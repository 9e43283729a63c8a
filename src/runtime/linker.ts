// Turns class definitions into linked classes, on first use.

import { javaTypeName, OBJECT, PRIMITIVE_NAMES } from "../dex/descriptors.ts";
import { Access, type ClassDef } from "../dex/model.ts";
import type { ClassPath, CoreLibrary } from "./environment.ts";
import { hasOwnSetUp } from "./initialization.ts";
import { LinkFailure } from "./link-failure.ts";
import type { LinkJournal } from "./link-journal.ts";
import { Field, Method } from "./members.ts";
import { createStatics } from "./object-layout.ts";
import { selectTargets } from "./overriding.ts";
import { ARRAY_SUPERTYPES, RuntimeClass } from "./runtime-class.ts";
import { checkSupertypes } from "./supertypes.ts";

export class Linker {
  /** In the order of linking. */
  readonly linked: RuntimeClass[] = [];
  readonly lateMethods: Method[] = [];
  /** Set while the effects of some work are being written down. */
  journal: LinkJournal | undefined = undefined;
  private readonly outcomes = new Map<string, RuntimeClass | LinkFailure>();
  private readonly lateStatics = new Map<ClassDef, RuntimeClass>();
  private fieldCount = 0;

  constructor(
    private readonly core: CoreLibrary,
    private readonly classPath: ClassPath,
    readonly hasBootImage: boolean,
    private readonly onLinked: (klass: RuntimeClass) => void,
  ) {}

  /** Finds a definition, and links nothing. */
  lookUp(descriptor: string): ClassDef | undefined {
    return this.core.find(descriptor) ?? this.classPath.find(descriptor) ?? this.core.findInJdk(descriptor);
  }

  isCore(descriptor: string): boolean {
    return this.core.find(descriptor) !== undefined;
  }

  isOnClassPath(descriptor: string): boolean {
    return !this.isCore(descriptor) && this.classPath.find(descriptor) !== undefined;
  }

  isProgramsOwn({ descriptor, def }: RuntimeClass): boolean {
    return this.classPath.find(descriptor) === def;
  }

  /** The class, if something has linked it already. */
  findLinked(descriptor: string): RuntimeClass | undefined {
    const outcome = this.outcomes.get(descriptor);
    if (!(outcome instanceof RuntimeClass)) return undefined;
    this.journal?.steps.add(descriptor);
    return outcome;
  }

  /** `generated` is the definition of a class that is made while the program runs. */
  link(descriptor: string, generated?: ClassDef): RuntimeClass | LinkFailure {
    this.journal?.steps.add(descriptor);
    const known = this.outcomes.get(descriptor);
    if (known) return known;
    // A placeholder: if linking the supertypes finds it, the hierarchy has a cycle.
    this.outcomes.set(descriptor, new LinkFailure("ClassCircularityError", javaTypeName(descriptor)));
    const outcome = generated ? this.defineClass(generated) : this.define(descriptor);
    if (outcome instanceof RuntimeClass && !generated) this.place(outcome);
    this.outcomes.set(descriptor, outcome);
    if (outcome instanceof RuntimeClass) {
      this.linked.push(outcome);
      this.onLinked(outcome);
    }
    return outcome;
  }

  /** Adds a method that the class or a supertype lacks so far. Nothing has called it, so no code goes stale. */
  linkLateMethod(klass: RuntimeClass, signature: string): Method | undefined {
    for (const holder of [...klass.ancestors, ...klass.allInterfaces]) {
      const def = this.core.lateMethod(holder.descriptor, signature);
      if (!def) continue;
      const method = new Method(holder, def);
      holder.methods.set(signature, method);
      this.lateMethods.push(method);
      this.journal?.steps.add([klass.descriptor, signature]);
      for (const subtype of method.isVirtual ? this.linked.filter((other) => holder.isAssignableFrom(other)) : []) {
        subtype.targets = selectTargets(subtype);
        this.onLinked(subtype);
      }
      return method;
    }
    return undefined;
  }

  /** Its class stays out of the hierarchy: it only has the statics, and a state of initialization of its own. */
  linkLateField(klass: RuntimeClass, name: string, type: string): Field | undefined {
    const def = this.core.lateStatics(klass.descriptor, name);
    if (def && !this.lateStatics.has(def)) {
      const holder = new RuntimeClass(def, undefined, [], undefined);
      this.addMembers(holder);
      this.place(holder);
      this.lateStatics.set(def, holder);
    }
    return def && this.lateStatics.get(def)?.fields.get(`${name}:${type}`);
  }

  private place(klass: RuntimeClass): void {
    klass.isPlatform = klass.component?.isPlatform ?? !this.isProgramsOwn(klass);
    klass.isInBootImage = klass.isPlatform && this.hasBootImage;
  }

  private define(descriptor: string): RuntimeClass | LinkFailure {
    if (descriptor in PRIMITIVE_NAMES) return this.defineClass(builtInType(descriptor, undefined, []));
    if (descriptor[0] === "[") {
      const component = this.link(descriptor.slice(1));
      if (component instanceof LinkFailure) return component;
      return this.defineClass(builtInType(descriptor, OBJECT, ARRAY_SUPERTYPES.slice(1)), component);
    }
    const def = this.lookUp(descriptor);
    if (def) return this.defineClass(def);
    const missing = { owner: descriptor, name: `class ${javaTypeName(descriptor)}` };
    return new LinkFailure("NoClassDefFoundError", `Failed resolution of: ${descriptor}`, missing);
  }

  private defineClass(def: ClassDef, component?: RuntimeClass): RuntimeClass | LinkFailure {
    const superclass = def.superclass === undefined ? undefined : this.link(def.superclass);
    if (superclass instanceof LinkFailure) return superclass;
    const interfaces: RuntimeClass[] = [];
    for (const descriptor of def.interfaces) {
      const linked = this.link(descriptor);
      if (linked instanceof LinkFailure) return linked;
      interfaces.push(linked);
    }
    const klass = new RuntimeClass(def, superclass, interfaces, component);
    this.addMembers(klass);
    const failure = checkSupertypes(this, klass);
    if (failure) return failure;
    klass.targets = selectTargets(klass);
    klass.isReady = this.startsInitialized(klass);
    if (klass.isReady) klass.state = "initialized";
    return klass;
  }

  private addMembers(klass: RuntimeClass): void {
    const isCore = this.isCore(klass.descriptor);
    for (const def of klass.def.fields) {
      const key = isCore ? def.name : `f${this.fieldCount++}`;
      klass.fields.set(`${def.name}:${def.type}`, new Field(klass, def, key));
    }
    for (const def of klass.def.methods) {
      const method = new Method(klass, def);
      klass.methods.set(method.signature, method);
    }
    klass.statics = createStatics(klass);
  }

  /** Like the classes of ART's boot image, core classes with nothing to set up need no check before use. */
  private startsInitialized(klass: RuntimeClass): boolean {
    if (klass.component || klass.isPrimitive) return true;
    return (
      !hasOwnSetUp(klass) &&
      this.isCore(klass.descriptor) &&
      (klass.superclass?.state ?? "initialized") === "initialized"
    );
  }
}

function builtInType(descriptor: string, superclass: string | undefined, interfaces: readonly string[]): ClassDef {
  const flags = Access.public | Access.final | Access.abstract;
  const members = { annotations: [], fields: [], methods: [] };
  return { descriptor, flags, superclass, interfaces, sourceFile: undefined, origin: "the runtime", ...members };
}
