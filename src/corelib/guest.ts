// What most natives need: null checks, strings and arrays, the clock, and calls back into the program.

import { STRING } from "../dex/descriptors.ts";
import type { Method } from "../runtime/members.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import { andThen, type Eventual, type Steps } from "../runtime/threads/steps.ts";
import type { GuestArray, GuestObject, GuestString, Reference, Value } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";
import { descriptorOf, memberParser, type ObjectArray } from "./signatures.ts";

/**
 * V8 allows strings three times this long, so a native may join texts or change their case first, and check afterwards.
 */
export const MAX_TEXT_LENGTH = 2 ** 27;

export function nonNull<T>(vm: Vm, value: T | null, message?: string): T {
  if (value === null) throw vm.exceptions.create("NullPointerException", message);
  return value;
}

export const illegalArgument = (vm: Vm, message: string): GuestObject =>
  vm.exceptions.create("IllegalArgumentException", message);

/** About how long the host takes, in the steps of `noteHostWork`. A native is far slower there than its cycles say. */
const [HOST_WORK_EACH_CHARGE, HOST_WORK_EACH_ELEMENT] = [256, 4];
const HOST_WORK_EACH_SLOW_STEP = 64;

/** Pays for work on that many elements. The run may end here, so a long native pays first, or as it goes. */
export function charge(vm: Vm, elements: number): void {
  vm.runtimeWork.charge(vm.costs.coreElement * elements);
  vm.clock.stopIfDue();
  vm.clock.noteHostWork(HOST_WORK_EACH_CHARGE + HOST_WORK_EACH_ELEMENT * elements);
}

/** Lets Ctrl-C interrupt a loop whose steps are slow on the host. It charges no cycles: the caller does that. */
export const noteSteps = (vm: Vm, steps = 1): void => vm.clock.noteHostWork(HOST_WORK_EACH_SLOW_STEP * steps);

/** Natives have no frames, so one that recurses over the program's data counts its own depth. */
export function checkNesting(vm: Vm, nesting: number): void {
  if (vm.stack.depth + nesting >= vm.stack.maxDepth) throw vm.exceptions.stackOverflow();
}

export function checkTextLength(vm: Vm, length: number): void {
  if (length > MAX_TEXT_LENGTH) {
    throw vm.exceptions.create("OutOfMemoryError", `Failed to allocate a string of ${length} characters`);
  }
}

export const isString = (object: GuestObject): object is GuestString => object.klass.descriptor === STRING;

export const textOf = (vm: Vm, string: GuestString | null): string => nonNull(vm, string).value;

export const textOrNull = (string: GuestString | null): string => (string === null ? "null" : string.value);

export function newString(vm: Vm, text: string): GuestString {
  checkTextLength(vm, text.length);
  charge(vm, text.length);
  return vm.heap.newString(text);
}

export const newStringOrNull = (vm: Vm, text: string | undefined): GuestString | null =>
  text === undefined ? null : newString(vm, text);

/** Gives a way to make arrays of a type, as signatures name it, that looks the class up once. */
function arrayMaker<Storage extends GuestArray["data"]>(
  type: string,
): (vm: Vm, elements: ArrayLike<Storage[number]>) => GuestArray<Storage> {
  const findClass = (vm: Vm) => vm.classOf(descriptorOf(type));
  return (vm, elements) => {
    const array = vm.heap.newArray<Storage>(vm.local(findClass), elements.length);
    for (let index = 0; index < elements.length; index++) array.data[index] = elements[index];
    charge(vm, elements.length);
    return array;
  };
}

export const objectArrayMaker = (type: string): ((vm: Vm, elements: readonly Reference[]) => ObjectArray) =>
  arrayMaker(type);

export const newObjectArray = objectArrayMaker("Object[]");
export const newStringArray = objectArrayMaker("String[]");
export const newByteArray = arrayMaker<Int8Array>("byte[]");

/** For `vm.local`, so that the method is looked up once. */
export function methodFinder(type: string, signature: string): (vm: Vm) => Method {
  return (vm) => {
    const owner = descriptorOf(type);
    const { name, type: proto } = memberParser(owner)(signature);
    return vm.methodOf(owner, name + proto);
  };
}

/** Gives a way to call a method that the program may have overridden. */
export function virtual<Result extends Value | undefined = undefined>(
  type: string,
  signature: string,
): (vm: Vm, receiver: Reference, ...values: Value[]) => Result {
  const find = methodFinder(type, signature);
  return (vm, receiver, ...values) => vm.invokeVirtual(vm.local(find), nonNull(vm, receiver), ...values) as Result;
}

/** The same for a native that is written in steps, so that the thread can be suspended in the call. */
export function virtualSteps<Result extends Value | undefined = undefined>(
  type: string,
  signature: string,
): (vm: Vm, receiver: Reference, ...values: Value[]) => Steps<Result> {
  const find = methodFinder(type, signature);
  return (vm, receiver, ...values) =>
    vm.calling(vm.targetOf(vm.local(find), nonNull(vm, receiver)), receiver, ...values) as Steps<Result>;
}

const STRING_OR_BOX = /^Ljava\/lang\/(?:String|Boolean|Character|Byte|Short|Integer|Long|Float|Double);$/;
const createVerdicts = () => new Map<Method, boolean>();

/**
 * Whether a thread could be suspended inside the method. It cannot in a plain native, or in a method of a string or
 * box.
 */
function needsSteps(vm: Vm, method: Method): boolean {
  const verdicts = vm.local(createVerdicts);
  let verdict = verdicts.get(method);
  if (verdict === undefined) {
    verdict = method.hasCode ? !STRING_OR_BOX.test(method.owner) : typeof vm.core.nativeOf(vm, method) !== "function";
    verdicts.set(method, verdict);
  }
  return verdict;
}

/** The same for a hot native, which takes steps only if the callee needs them. */
export function virtualEventually<Result extends Value | undefined = undefined>(
  type: string,
  signature: string,
): (vm: Vm, receiver: Reference, ...values: Value[]) => Eventual<Result> {
  const find = methodFinder(type, signature);
  return (vm, argument, ...values) => {
    const receiver = nonNull(vm, argument);
    const target = vm.targetOf(vm.local(find), receiver);
    if (!needsSteps(vm, target)) return vm.invoke(target, receiver, ...values) as Result;
    return vm.calling(target, receiver, ...values) as Steps<Result>;
  };
}

/** Gives a way to call a static method, or to make an object with a constructor. It initializes the class. */
export function direct<Result extends Value | undefined = GuestObject>(
  type: string,
  signature: string,
): (vm: Vm, ...values: Value[]) => Result {
  const find = methodFinder(type, signature);
  return (vm, ...values) => {
    const method = vm.local(find);
    vm.initialize(method.klass);
    if (method.isStatic) return vm.invoke(method, ...values) as Result;
    const object = vm.heap.newObject(method.klass);
    vm.invoke(method, object, ...values);
    return object as Result;
  };
}

/** Reads a static object of the JDK's, without loading its class: until something else does, it is null. */
export function peekStatic(type: string, name: string, fieldType: string): (vm: Vm) => Reference {
  const [owner, key] = [descriptorOf(type), `${name}:${descriptorOf(fieldType)}`];
  return (vm) => {
    const klass = vm.linker.findLinked(owner);
    return (klass?.fields.get(key)?.read(klass.statics) ?? null) as Reference;
  };
}

/** The class whose method called this native, or one that many frames further out. */
export const callerOf = (vm: Vm, skipped = 0): RuntimeClass | undefined => vm.stack.frames()[skipped]?.method.klass;

export const callToString = virtualEventually<GuestString | null>("Object", "String toString()");
export const callHashCode = virtualEventually<number>("Object", "int hashCode()");
export const callIterator = virtualSteps<GuestObject>("Iterable", "java.util.Iterator iterator()");

/** The text that concatenation gives an object. */
export function describe(vm: Vm, object: Reference): Eventual<string> {
  return object === null || isString(object) ? textOrNull(object) : andThen(callToString(vm, object), textOrNull);
}
