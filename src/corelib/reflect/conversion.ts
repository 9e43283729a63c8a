// How reflection and variable handles pass values: boxing, unboxing and widening.
import { isReferenceType, javaTypeName, OBJECT } from "../../dex/descriptors.ts";
import { type GuestArray, type Reference, slotsOf, type Value } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { direct } from "../guest.ts";
import { descriptorOf } from "../signatures.ts";
import { elementsOf, type PrimitiveArray } from "../util/primitive-arrays.ts";

const BOXES = { Z: "Boolean", B: "Byte", C: "Character", S: "Short", I: "Integer", J: "Long", F: "Float", D: "Double" };
const WIDER: Readonly<Record<string, string>> = { B: "SIJFD", S: "IJFD", C: "IJFD", I: "JFD", J: "FD", F: "D" };

export const PRIMITIVE_TYPES = Object.keys(BOXES);

const VALUE_OF = new Map(
  Object.entries(BOXES).map(([type, name]) => [type, direct(name, `static Self valueOf(${javaTypeName(type)})`)]),
);
const VALUE_FIELDS = Object.fromEntries(PRIMITIVE_TYPES.map((type) => [type, `value:${type}`]));
const BOXED_TYPES = new Map(Object.entries(BOXES).map(([type, name]) => [descriptorOf(name), type]));

/** `getInt` for I, and `get` for a reference. */
export const accessorName = (verb: string, type: string): string =>
  isReferenceType(type) ? verb : verb + javaTypeName(type).replace(/./, (first) => first.toUpperCase());

export function box(vm: Vm, value: Value | undefined, type: string): Reference {
  const toBox = type.length === 1 ? VALUE_OF.get(type) : undefined;
  return toBox ? toBox(vm, value ?? null) : ((value ?? null) as Reference);
}

/** Going through a double would round twice, unless the bits that it drops leave a trace. */
function longToFloat(value: bigint): number {
  const isExact = BigInt(Number(value)) === value || (value & 0x7ffn) === 0n;
  return Math.fround(Number(isExact ? value : (value & ~0x7ffn) | 0x800n));
}

/** The value as another type, if an assignment allows that, with boxing and unboxing. */
export function convert(vm: Vm, value: Value, from: string, to: string): Value | undefined {
  if (isReferenceType(to)) {
    const object = box(vm, value, from);
    return object === null || to === OBJECT || vm.classOf(to).isAssignableFrom(object.klass) ? object : undefined;
  }
  if (from === to) return value;
  if (isReferenceType(from)) return unbox(vm, value as Reference, to);
  if (!WIDER[from]?.includes(to)) return undefined;
  if (to === "J") return BigInt(value as number);
  return to === "F" ? longToFloat(BigInt(value as number | bigint)) : Number(value);
}

function unbox(vm: Vm, object: Reference, to: string): Value | undefined {
  const type = object && BOXED_TYPES.get(object.klass.descriptor);
  const field = type && object.klass.fields.get(VALUE_FIELDS[type]);
  return field ? convert(vm, field.read(slotsOf(object)), type, to) : undefined;
}

/** For a message. */
export const typeNameOf = (value: Value, type: string): string =>
  value === null ? "null" : javaTypeName(typeof value === "object" ? value.klass.descriptor : type);

/** The elements of any array, as values. */
export const valuesOf = (array: GuestArray): Record<number, Value> =>
  Array.isArray(array.data) ? array.data : elementsOf(array as PrimitiveArray);
