// A class's fields and methods, in the file's order: static fields before instance ones, direct methods before virtual.
import { fieldDescriptor, methodDescriptor } from "../descriptors.ts";
import { canHold } from "../initial-values.ts";
import { Malformed } from "../malformed.ts";
import {
  Access,
  type ClassDef,
  type EncodedValue,
  type FieldDef,
  type FieldRef,
  type MethodDef,
  type MethodRef,
} from "../model.ts";
import type { AnnotationReader } from "./annotations.ts";
import type { Cursor } from "./cursor.ts";
import { readEncodedArray } from "./encoded-values.ts";
import { DexField, DexMethod, type MemberSource } from "./member-defs.ts";
import type { Pools } from "./pools.ts";

export interface ClassLocation {
  readonly descriptor: string;
  readonly origin: string;
  readonly annotationsAt: number;
  readonly membersAt: number;
  readonly staticValuesAt: number;
}

export class MemberReader {
  private readonly declared = new Set<string>();
  private readonly source: MemberSource;

  constructor(
    private readonly pools: Pools,
    annotations: AnnotationReader,
    private readonly owner: ClassLocation,
  ) {
    this.source = { pools, annotations, origin: owner.origin, annotationsAt: owner.annotationsAt };
  }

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
    this.declare(field, `${field.name}:${field.type}`);
    if (isListedStatic !== ((flags & Access.static) !== 0)) {
      throw new Malformed(`the static flag of ${fieldDescriptor(field)} contradicts the list that holds it`);
    }
    if (initialValue && !canHold(field.type, initialValue)) {
      throw new Malformed(`${fieldDescriptor(field)} cannot start with a value of kind ${initialValue.kind}`);
    }
    return new DexField(this.source, index, field, flags, initialValue);
  }

  private method(index: number, flags: number, codeAt: number): MethodDef {
    const method = this.pools.method(index);
    this.declare(method, method.name + method.proto);
    const needsCode = (flags & (Access.abstract | Access.native)) === 0;
    if (needsCode !== (codeAt !== 0)) {
      const flaw = needsCode ? "has no code" : "is abstract or native, but has code";
      throw new Malformed(`${methodDescriptor(method)} ${flaw}`);
    }
    return new DexMethod(this.source, index, method, flags, codeAt);
  }

  private declare({ owner }: FieldRef | MethodRef, member: string): void {
    if (owner !== this.owner.descriptor)
      throw new Malformed(`the class declares another's member, ${owner}->${member}`);
    if (this.declared.size === this.declared.add(member).size)
      throw new Malformed(`${owner}->${member} is declared twice`);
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
