// What each index of a dex file names. An entry is decoded and checked on first use, and then kept.
import type { Resolvers } from "../codec/references.ts";
import { isReferenceType } from "../descriptors.ts";
import { Malformed } from "../malformed.ts";
import { type CallSite, type FieldRef, HandleType, type MethodHandle, type MethodRef } from "../model.ts";
import type { DexImage } from "./dex-image.ts";
import { readEncodedArray } from "./encoded-values.ts";
import { cached, tabulated } from "./lazy.ts";
import { readModifiedUtf8 } from "./mutf8.ts";
import { checkedMemberName, checkedTypeDescriptor } from "./names.ts";

export class Pools implements Resolvers {
  constructor(readonly image: DexImage) {}

  readonly string = tabulated(this.image.strings.size, (index): string => {
    const data = this.image.at(this.image.strings.at(index).u32(), "a string");
    const text = readModifiedUtf8(data, data.uleb());
    this.image.spend(text.length);
    return text;
  });

  readonly type = tabulated(this.image.types.size, (index): string =>
    this.descriptor(this.image.types.at(index).u32()),
  );

  readonly proto = tabulated(this.image.protos.size, (index): string => {
    const id = this.image.protos.at(index);
    id.u32(); // The shorty only repeats the types.
    const result = this.type(id.u32());
    const parameters = this.typeList(id.u32());
    if (parameters.includes("V")) throw new Malformed(`proto ${index} has a parameter of type void`);
    this.image.spend(parameters.reduce((length, type) => length + type.length, result.length));
    return `(${parameters.join("")})${result}`;
  });

  readonly field = tabulated(this.image.fields.size, (index): FieldRef => {
    const id = this.image.fields.at(index);
    const [owner, type, name] = [this.classType(id.u16()), this.type(id.u16()), this.memberName(id.u32())];
    if (type === "V") throw new Malformed(`the field ${name} has type void`);
    return { owner, name, type };
  });

  readonly method = tabulated(this.image.methods.size, (index): MethodRef => {
    const id = this.image.methods.at(index);
    const [owner, proto, name] = [this.type(id.u16()), this.proto(id.u16()), this.memberName(id.u32())];
    if (!isReferenceType(owner)) throw new Malformed(`the method ${name} belongs to the primitive type ${owner}`);
    return { owner, name, proto };
  });

  readonly methodHandle = cached((index): MethodHandle => {
    const item = this.image.methodHandles.at(index);
    const [type, member] = [item.u32() & 0xffff, item.u16()];
    if (type > HandleType.interface) throw new Malformed(`method handle ${index} has the unknown type ${type}`);
    return { type, member: type < HandleType.static ? this.field(member) : this.method(member) };
  });

  readonly callSite = cached((index): CallSite => {
    const item = this.image.at(this.image.callSites.at(index).u32(), "a call site");
    const [bootstrap, name, proto, ...rest] = readEncodedArray(item, this);
    if (bootstrap?.kind !== "method-handle" || name?.kind !== "string" || proto?.kind !== "proto") {
      throw new Malformed(`call site ${index} does not start with a method handle, a name and a proto`);
    }
    return { bootstrap: bootstrap.value, name: name.value, proto: proto.value, arguments: rest };
  });

  /** By offset, where 0 is the empty list. */
  readonly typeList = cached((offset): readonly string[] => {
    if (offset === 0) return [];
    const list = this.image.at(offset, "a type list");
    const types = list.list(list.u32(), () => this.type(list.u16()));
    this.image.spend(types.length);
    return types;
  });

  readonly memberName = tabulated(this.image.strings.size, (stringIndex): string =>
    checkedMemberName(this.string(stringIndex)),
  );

  private readonly descriptor = cached((stringIndex): string => checkedTypeDescriptor(this.string(stringIndex)));

  classType(index: number): string {
    return checkedClassType(this.type(index));
  }
}

export function checkedClassType(type: string): string {
  if (type[0] === "L") return type;
  throw new Malformed(`${type} stands where a class is needed`);
}
