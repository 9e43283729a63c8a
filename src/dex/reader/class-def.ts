import { OBJECT } from "../descriptors.ts";
import { blaming, Malformed } from "../malformed.ts";
import type { Annotation, ClassDef, FieldDef, MethodDef } from "../model.ts";
import type { AnnotationReader } from "./annotations.ts";
import type { Cursor } from "./cursor.ts";
import { NO_INDEX } from "./dex-image.ts";
import { ownGetters } from "./lazy.ts";
import { type ClassLocation, MemberReader } from "./members.ts";
import { checkedClassType, type Pools } from "./pools.ts";

export function readClassDef(index: number, pools: Pools, annotations: AnnotationReader, origin: string): ClassDef {
  const item = pools.image.classes.at(index);
  const descriptor = pools.classType(item.u32());
  return blaming(
    () => `${origin}: ${descriptor}`,
    () => new DexClass(descriptor, origin, item, pools, annotations),
  );
}

class DexClass implements ClassDef {
  readonly flags: number;
  readonly superclass: string | undefined;
  readonly interfaces: readonly string[];
  readonly sourceFile: string | undefined;
  readonly #pools: Pools;
  readonly #annotations: AnnotationReader;
  readonly #location: ClassLocation;
  #members: Pick<ClassDef, "fields" | "methods"> | undefined;

  /** `item` is the class's row, after its descriptor. */
  constructor(
    readonly descriptor: string,
    readonly origin: string,
    item: Cursor,
    pools: Pools,
    annotations: AnnotationReader,
  ) {
    this.#pools = pools;
    this.#annotations = annotations;
    this.flags = item.u32();
    const superIndex = item.u32();
    const interfacesAt = item.u32();
    const sourceIndex = item.u32();
    this.#location = {
      descriptor,
      origin,
      annotationsAt: item.u32(),
      membersAt: item.u32(),
      staticValuesAt: item.u32(),
    };
    if (superIndex === NO_INDEX && descriptor !== OBJECT) throw new Malformed("the class has no superclass");
    const interfaces = pools.typeList(interfacesAt);
    pools.image.spend(interfaces.length);
    this.superclass = superIndex === NO_INDEX ? undefined : pools.classType(superIndex);
    this.interfaces = interfaces.map(checkedClassType);
    this.sourceFile = sourceIndex === NO_INDEX ? undefined : pools.string(sourceIndex);
    addClassGetters(this);
  }

  get annotations(): readonly Annotation[] {
    const reader = this.#annotations;
    return this.#blaming(() => reader.set(reader.directory(this.#location.annotationsAt).ofClass));
  }

  get fields(): readonly FieldDef[] {
    return this.#readMembers().fields;
  }

  get methods(): readonly MethodDef[] {
    return this.#readMembers().methods;
  }

  #readMembers(): Pick<ClassDef, "fields" | "methods"> {
    this.#members ??= this.#blaming(() => new MemberReader(this.#pools, this.#annotations, this.#location).read());
    return this.#members;
  }

  #blaming<T>(work: () => T): T {
    return blaming(() => `${this.origin}: ${this.descriptor}`, work);
  }
}

const addClassGetters = ownGetters(DexClass.prototype, ["annotations", "fields", "methods"]);
