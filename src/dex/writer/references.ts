// All that some classes refer to: what decides whether they fit in one file, and what its tables then hold.
import type { Indexers, References } from "../codec/references.ts";
import { fieldDescriptor, methodDescriptor, parameterTypes, returnType, shortyOf } from "../descriptors.ts";
import { blaming } from "../malformed.ts";
import type { CallSite, ClassDef, Code, FieldRef, MethodHandle, MethodRef } from "../model.ts";
import type { ReferenceKind } from "../opcodes.ts";
import { checkedMemberName, checkedTypeDescriptor } from "../reader/names.ts";
import { encodeAnnotation, encodeArray, encodeCallSite } from "./encoded-values.ts";

export const REFERENCE_KINDS = ["string", "type", "proto", "field", "method", "methodHandle", "callSite"] as const;

/** Equal references have one key. Each call site is linked on its own, so it is equal only to itself. */
export const KEYS: { readonly [Kind in ReferenceKind]: (reference: References[Kind]) => unknown } = {
  string: (text) => text,
  type: (type) => type,
  proto: (proto) => proto,
  field: fieldDescriptor,
  method: methodDescriptor,
  methodHandle: ({ type, member }) =>
    `${type} ${"proto" in member ? methodDescriptor(member) : fieldDescriptor(member)}`,
  callSite: (site) => site,
};

type Tables = { readonly [Kind in ReferenceKind]: Map<unknown, References[Kind]> };

/** It is also an `Indexers`, so encoding a value with it collects everything that the value refers to. */
export class ReferenceSet implements Indexers {
  /** By key, in order of first use. */
  readonly tables: Tables = {
    string: new Map(),
    type: new Map(),
    proto: new Map(),
    field: new Map(),
    method: new Map(),
    methodHandle: new Map(),
    callSite: new Map(),
  };

  /** @throws InputError if the class has a name that a dex file cannot hold. */
  static of(def: ClassDef): ReferenceSet {
    const references = new ReferenceSet();
    blaming(
      () => `${def.origin}: ${def.descriptor}`,
      () => references.addClass(def),
    );
    return references;
  }

  countWith(other: ReferenceSet, kind: ReferenceKind): number {
    const table = this.tables[kind];
    return table.size + [...other.tables[kind].keys()].filter((key) => !table.has(key)).length;
  }

  absorb(other: ReferenceSet): void {
    const copy = <Kind extends ReferenceKind>(kind: Kind): void => {
      for (const [key, reference] of other.tables[kind]) this.tables[kind].set(key, reference);
    };
    for (const kind of REFERENCE_KINDS) copy(kind);
  }

  string(text: string): number {
    return this.add("string", text, () => {});
  }

  type(type: string): number {
    return this.add("type", type, () => this.string(checkedTypeDescriptor(type)));
  }

  proto(proto: string): number {
    return this.add("proto", proto, () => {
      this.string(shortyOf(proto));
      for (const type of [returnType(proto), ...parameterTypes(proto)]) this.type(type);
    });
  }

  field(field: FieldRef): number {
    return this.add("field", field, () => {
      this.addOwnerAndName(field);
      this.type(field.type);
    });
  }

  method(method: MethodRef): number {
    return this.add("method", method, () => {
      this.addOwnerAndName(method);
      this.proto(method.proto);
    });
  }

  methodHandle(handle: MethodHandle): number {
    const { member } = handle;
    return this.add("methodHandle", handle, () => ("proto" in member ? this.method(member) : this.field(member)));
  }

  callSite(site: CallSite): number {
    return this.add("callSite", site, () => encodeCallSite(site, this));
  }

  private add<Kind extends ReferenceKind>(kind: Kind, reference: References[Kind], addParts: () => void): number {
    const key = KEYS[kind](reference);
    if (!this.tables[kind].has(key)) {
      this.tables[kind].set(key, reference);
      addParts();
    }
    return 0;
  }

  private addOwnerAndName({ owner, name }: FieldRef | MethodRef): void {
    this.type(owner);
    this.string(checkedMemberName(name));
  }

  private addClass(def: ClassDef): void {
    const { descriptor, superclass, interfaces, sourceFile, fields, methods } = def;
    for (const type of [descriptor, superclass ?? descriptor, ...interfaces]) this.type(type);
    if (sourceFile !== undefined) this.string(sourceFile);
    for (const annotation of [def, ...fields, ...methods].flatMap(({ annotations }) => annotations))
      encodeAnnotation(annotation, this);
    for (const field of fields) this.field(field);
    encodeArray(
      fields.flatMap(({ initialValue }) => initialValue ?? []),
      this,
    );
    for (const method of methods) {
      this.method(method);
      if (method.code) this.addCode(method.code);
    }
  }

  private addCode({ instructions, tries }: Code): void {
    const addOperand = <Kind extends ReferenceKind>(ids: Indexers, operands: Partial<References>, kind: Kind): void => {
      const reference = operands[kind];
      if (reference !== undefined) ids[kind](reference);
    };
    for (const instruction of instructions) {
      if (instruction.opcode.reference) for (const kind of REFERENCE_KINDS) addOperand(this, instruction, kind);
    }
    for (const { type } of tries.flatMap(({ handlers }) => handlers)) if (type !== undefined) this.type(type);
  }
}
