// Equality, hashes and text of arrays, and of the arrays within them.
import type { GuestArray, GuestObject, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { callHashCode, charge, checkNesting, describe, virtual } from "../guest.ts";
import type { ObjectArray } from "../signatures.ts";
import { TextWriter } from "../text/text-writer.ts";
import { elementsOf, hashElements, haveEqualElements, type PrimitiveArray, spellerOf } from "./primitive-arrays.ts";

const callEquals = virtual<number>("Object", "boolean equals(Object)");

const isPrimitiveArray = (object: GuestObject): object is PrimitiveArray =>
  object.klass.component?.isPrimitive === true;
const isObjectArray = (object: GuestObject): object is ObjectArray => object.klass.component?.isPrimitive === false;

function visit(vm: Vm, array: GuestArray, nesting: number): void {
  checkNesting(vm, nesting);
  charge(vm, array.length);
}

export function deepEquals(vm: Vm, left: Reference, right: Reference, nesting = 0): boolean {
  if (left === right || left === null || right === null) return left === right;
  if (isObjectArray(left) && isObjectArray(right)) {
    if (left.length !== right.length) return false;
    visit(vm, left, nesting);
    return left.data.every((element, index) => deepEquals(vm, element, right.data[index], nesting + 1));
  }
  if (!isPrimitiveArray(left) || left.klass !== right.klass) return callEquals(vm, left, right) !== 0;
  charge(vm, left.length);
  return haveEqualElements(left, right as PrimitiveArray);
}

export function deepHashCode(vm: Vm, object: Reference, nesting = 0): number {
  if (object === null) return 0;
  if (isObjectArray(object)) {
    visit(vm, object, nesting);
    return object.data.reduce((sum, element) => (Math.imul(sum, 31) + deepHashCode(vm, element, nesting + 1)) | 0, 1);
  }
  if (!isPrimitiveArray(object)) return callHashCode(vm, object);
  charge(vm, object.length);
  return hashElements(vm, object);
}

function writeList<T>(writer: TextWriter, elements: ArrayLike<T>, writeElement: (element: T) => void): void {
  writer.write("[");
  for (let index = 0; index < elements.length; index++) {
    if (index > 0) writer.write(", ");
    writeElement(elements[index]);
  }
  writer.write("]");
}

export function shallowText(vm: Vm, { data }: ObjectArray): string {
  const writer = new TextWriter(vm);
  writeList(writer, data, (element) => writer.write(describe(vm, element)));
  return writer.text;
}

export function deepText(vm: Vm, outermost: Reference): string {
  const writer = new TextWriter(vm);
  const enclosing = new Set<GuestObject>();
  function write(object: Reference): void {
    if (object && isPrimitiveArray(object)) {
      const spell = spellerOf(object);
      writeList<number | bigint>(writer, elementsOf(object), (element) => writer.write(spell(element as never)));
    } else if (object === null || !isObjectArray(object)) {
      writer.write(describe(vm, object));
    } else if (enclosing.has(object)) {
      writer.write("[...]");
    } else {
      visit(vm, object, enclosing.size);
      enclosing.add(object);
      writeList(writer, object.data, write);
      enclosing.delete(object);
    }
  }
  write(outermost);
  return writer.text;
}
