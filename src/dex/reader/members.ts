// A class's fields and methods, in the file's order: static fields before instance ones, direct methods before virtual.
import { fieldDescriptor, methodDescriptor } from "../descriptors.ts";
import { canHold } from "../initial-values.ts";
import { blaming, Malformed } from "../malformed.ts";
import { Access, type Annotation, type ClassDef, type EncodedValue, type FieldDef, type MethodDef } from "../model.ts";
import type { AnnotationReader } from "./annotations.ts";
import { readCode } from "./code-item.ts";
import type { Cursor } from "./cursor.ts";
import { readEncodedArray } from "./encoded-values.ts";
import { lazily } from "./lazy.ts";
import type { Pools } from "./pools.ts";

interface ClassLocation {
  readonly descriptor: string;
  readonly origin: string;
  readonly annotationsAt: number;
  readonly membersAt: number;
  readonly staticValuesAt: number;
}

export class MemberReader {
  private readonly declared = new Set<string>();

  constructor(
    private readonly pools: Pools,
    private readonly annotations: AnnotationReader,
    private readonly owner: ClassLocation,
  ) {}

  read(): Pick<ClassDef, "fields" | "methods"> {
    if (this.owner.membersAt === 0) return { fields: [], methods: [] };
    const item = this.pools.image.at(this.owner.membersAt, "the member list");
    const [statics, instances, directs, virtuals] = [item.uleb(), item.uleb(), item.uleb(), item.uleb()];
    const values = this.staticValues(statics).values();
    const fields = readGroup(item, statics, (index) =>
      this.field(index, item.uleb(), true, values.next().value),
    ).concat(readGroup(item, instances, (index) => this.field(index, item.uleb(), false, undefined)));
    const readMethod = (index: number): MethodDef => this.method(index, item.uleb(), item.uleb());
    return { fields, methods: readGroup(item, directs, readMethod).concat(readGroup(item, virtuals, readMethod)) };
  }

  private staticValues(fieldCount: number): EncodedValue[] {
    if (this.owner.staticValuesAt === 0) return [];
    const values = readEncodedArray(this.pools.image.at(this.owner.staticValuesAt, "a static value"), this.pools);
    if (values.length <= fieldCount) return values;
    throw new Malformed(`there are ${values.length} static values for ${fieldCount} static fields`);
  }

  private field(
    index: number,
    flags: number,
    isListedStatic: boolean,
    initialValue: EncodedValue | undefined,
  ): FieldDef {
    const field = this.pools.field(index);
    const descriptor = fieldDescriptor(field);
    this.declare(field.owner, descriptor);
    if (isListedStatic !== ((flags & Access.static) !== 0)) {
      throw new Malformed(`the static flag of ${descriptor} contradicts the list that holds it`);
    }
    if (initialValue && !canHold(field.type, initialValue)) {
      throw new Malformed(`${descriptor} cannot start with a value of kind ${initialValue.kind}`);
    }
    const annotations = (): readonly Annotation[] => this.annotationsOf("fields", index, descriptor);
    return {
      ...field,
      flags,
      initialValue,
      get annotations() {
        return annotations();
      },
    };
  }

  private method(index: number, flags: number, codeAt: number): MethodDef {
    const method = this.pools.method(index);
    const descriptor = methodDescriptor(method);
    this.declare(method.owner, descriptor);
    const needsCode = (flags & (Access.abstract | Access.native)) === 0;
    if (needsCode !== (codeAt !== 0)) {
      throw new Malformed(`${descriptor} ${needsCode ? "has no code" : "is abstract or native, but has code"}`);
    }
    const place = (): string => `${this.owner.origin}: ${descriptor}`;
    const code = lazily(place, () => (needsCode ? readCode(codeAt, this.pools, place()) : undefined));
    const annotations = (): readonly Annotation[] => this.annotationsOf("methods", index, descriptor);
    const parameterSets = () =>
      this.annotations.sets(this.annotations.directory(this.owner.annotationsAt).parameters.get(index) ?? 0);
    const def = {
      ...method,
      flags,
      codeOffset: codeAt,
      get annotations() {
        return annotations();
      },
      get code() {
        return code();
      },
    };
    // Not enumerable, so that copying a method does not read them.
    return Object.defineProperty(def, "parameters", { get: () => ({ annotations: blaming(place, parameterSets) }) });
  }

  private declare(owner: string, descriptor: string): void {
    if (owner !== this.owner.descriptor) throw new Malformed(`the class declares another's member, ${descriptor}`);
    if (this.declared.has(descriptor)) throw new Malformed(`${descriptor} is declared twice`);
    this.declared.add(descriptor);
  }

  private annotationsOf(group: "fields" | "methods", index: number, descriptor: string): readonly Annotation[] {
    return blaming(
      () => `${this.owner.origin}: ${descriptor}`,
      () => this.annotations.set(this.annotations.directory(this.owner.annotationsAt)[group].get(index) ?? 0),
    );
  }
}

/** Each member's index is stored as its distance from the previous one's. */
function readGroup<T>(item: Cursor, count: number, readMember: (index: number) => T): T[] {
  let index = 0;
  return item.list(count, () => {
    index += item.uleb();
    return readMember(index);
  });
}
