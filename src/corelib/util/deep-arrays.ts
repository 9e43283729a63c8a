// Equality, hashes and text of arrays, and of the arrays within them.
import { andThen, type Eventual, type Steps, stepsOf } from "../../runtime/threads/steps.ts";
import type { GuestArray, GuestObject, GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { callHashCode, charge, checkNesting, describe, virtualEventually } from "../guest.ts";
import type { ObjectArray } from "../signatures.ts";
import { TextWriter } from "../text/text-writer.ts";
import { elementsOf, hashElements, haveEqualElements, type PrimitiveArray, spellerOf } from "./primitive-arrays.ts";

const callEquals = virtualEventually<number>("Object", "boolean equals(Object)");

const isPrimitiveArray = (object: GuestObject): object is PrimitiveArray =>
  object.klass.component?.isPrimitive === true;
const isObjectArray = (object: GuestObject): object is ObjectArray => object.klass.component?.isPrimitive === false;

function visit(vm: Vm, array: GuestArray, nesting: number): void {
  checkNesting(vm, nesting);
  charge(vm, array.length);
}

export function deepEquals(vm: Vm, left: Reference, right: Reference, nesting = 0): Eventual<boolean> {
  if (left === right || left === null || right === null) return left === right;
  if (isObjectArray(left) && isObjectArray(right))
    return left.length === right.length && comparingElements(vm, left, right, nesting);
  if (!isPrimitiveArray(left) || left.klass !== right.klass) return andThen(callEquals(vm, left, right), Boolean);
  charge(vm, left.length);
  return haveEqualElements(left, right as PrimitiveArray);
}

function* comparingElements(vm: Vm, left: ObjectArray, right: ObjectArray, nesting: number): Steps<boolean> {
  visit(vm, left, nesting);
  for (let index = 0; index < left.length; index++) {
    if (!(yield* stepsOf(deepEquals(vm, left.data[index], right.data[index], nesting + 1)))) return false;
  }
  return true;
}

export function deepHashCode(vm: Vm, object: Reference, nesting = 0): Eventual<number> {
  if (object === null) return 0;
  if (isObjectArray(object)) return hashingElements(vm, object, nesting);
  if (!isPrimitiveArray(object)) return callHashCode(vm, object);
  charge(vm, object.length);
  return hashElements(vm, object);
}

function* hashingElements(vm: Vm, array: ObjectArray, nesting: number): Steps<number> {
  visit(vm, array, nesting);
  let sum = 1;
  for (const element of array.data)
    sum = (Math.imul(sum, 31) + (yield* stepsOf(deepHashCode(vm, element, nesting + 1)))) | 0;
  return sum;
}

function* writeList<T>(writer: TextWriter, elements: ArrayLike<T>, writeElement: (element: T) => Eventual): Steps {
  writer.write("[");
  for (let index = 0; index < elements.length; index++) {
    if (index > 0) writer.write(", ");
    const steps = writeElement(elements[index]);
    if (steps) yield* steps;
  }
  writer.write("]");
}

const writeObject = (vm: Vm, writer: TextWriter, object: Reference): Eventual =>
  andThen(describe(vm, object), (text) => writer.write(text));

export function* shallowString(vm: Vm, { data }: ObjectArray): Steps<GuestString> {
  const writer = new TextWriter(vm);
  yield* writeList(writer, data, (element) => writeObject(vm, writer, element));
  return vm.heap.newString(writer.text);
}

export function* deepString(vm: Vm, outermost: Reference): Steps<GuestString> {
  const writer = new TextWriter(vm);
  const enclosing = new Set<GuestObject>();
  function* writeNested(array: ObjectArray): Steps {
    visit(vm, array, enclosing.size);
    enclosing.add(array);
    yield* writeList(writer, array.data, write);
    enclosing.delete(array);
  }
  function write(object: Reference): Eventual {
    if (object && isPrimitiveArray(object)) {
      const spell = spellerOf(object);
      return writeList<number | bigint>(writer, elementsOf(object), (element) => writer.write(spell(element as never)));
    }
    if (object === null || !isObjectArray(object)) return writeObject(vm, writer, object);
    return enclosing.has(object) ? writer.write("[...]") : writeNested(object);
  }
  yield* stepsOf(write(outermost));
  return vm.heap.newString(writer.text);
}
