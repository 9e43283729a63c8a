// Variable handles, for fields, array elements and views of byte arrays.

import { initializing } from "../../runtime/initialization.ts";
import type { Field } from "../../runtime/members.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import { atOnce } from "../../runtime/threads/steps.ts";
import type { ClassMirror, GuestArray, GuestObject, GuestString, Reference, Value } from "../../runtime/values.ts";
import { canStore, slotsOf } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, methods, methodsOf } from "../declarations.ts";
import { callerOf, describe, illegalArgument, nonNull, textOf } from "../guest.ts";
import type { ByteArray } from "../signatures.ts";
import { accessFor, type Handle, type Target } from "./access-modes.ts";
import { bytesOf } from "./array-bytes.ts";
import { valuesOf } from "./conversion.ts";
import type { FieldObject } from "./field.ts";

interface Lookup extends GuestObject {
  lookupClass: RuntimeClass | undefined;
}

const INVOKE = "java.lang.invoke";

function fieldTarget(vm: Vm, field: Field): Target {
  return {
    type: field.type,
    coordinates: field.isStatic ? [] : [field.owner],
    locate(object: Reference) {
      if (field.isStatic) vm.initialize(field.klass);
      const holder = field.isStatic ? field.klass.statics : slotsOf(nonNull(vm, object));
      return { read: () => field.read(holder), write: (value) => field.write(holder, value) };
    },
  };
}

function elementTarget(vm: Vm, arrayType: string): Target {
  return {
    type: arrayType.slice(1),
    coordinates: [arrayType, "I"],
    locate(object: GuestArray | null, index: number) {
      const array = nonNull(vm, object);
      if (index >>> 0 >= array.length) throw vm.exceptions.outOfBounds(array.length, index);
      const elements = valuesOf(array);
      const write = (value: Value): void => {
        if (value && typeof value === "object" && !canStore(array, value)) throw vm.exceptions.arrayStore(value, array);
        elements[index] = value;
      };
      return { read: () => elements[index], write };
    },
  };
}

/** The bytes go through an array of one element. */
function viewTarget(vm: Vm, viewed: RuntimeClass, isBigEndian: boolean): Target {
  const cell = vm.heap.newArray<Int32Array>(viewed, 1);
  const [bytes, element] = [bytesOf(cell.data), valuesOf(cell)];
  return {
    type: viewed.descriptor.slice(1),
    coordinates: ["[B", "I"],
    locate(array: ByteArray | null, index: number) {
      const { data, length } = nonNull(vm, array);
      if (index < 0 || index > length - bytes.length) throw vm.exceptions.outOfBounds(length, index);
      return {
        read() {
          bytes.set(data.subarray(index, index + bytes.length));
          if (isBigEndian) bytes.reverse();
          return element[0];
        },
        write(value) {
          element[0] = value;
          data.set(isBigEndian ? bytes.reverse() : bytes, index);
        },
      };
    },
  };
}

const newHandle = (vm: Vm, target: Target): Handle =>
  Object.assign(vm.heap.newObject(vm.classOf("Ljava/lang/invoke/VarHandle;")), { target });

const newLookup = (vm: Vm, lookupClass: RuntimeClass | undefined): Lookup =>
  Object.assign(vm.heap.newObject(vm.classOf("Ljava/lang/invoke/MethodHandles$Lookup;")), { lookupClass });

function fieldFinder(isStatic: boolean) {
  return (vm: Vm, _: Lookup, owner: ClassMirror | null, name: GuestString | null, type: ClassMirror | null): Handle => {
    const key = `${textOf(vm, name)}:${nonNull(vm, type).reflected.descriptor}`;
    const { ancestors, name: ownerName } = nonNull(vm, owner).reflected;
    const field = ancestors.findLast(({ fields }) => fields.has(key))?.fields.get(key);
    if (field?.isStatic === isStatic) return newHandle(vm, fieldTarget(vm, field));
    const [error, fault] = field ? ["IllegalAccessException", "wrong kind of"] : ["NoSuchFieldException", "no such"];
    throw vm.exceptions.create(error, `${fault} field: ${ownerName}.${name?.value}`);
  };
}

function arrayClass(vm: Vm, type: ClassMirror | null): RuntimeClass {
  const { reflected } = nonNull(vm, type);
  if (!reflected.component) throw illegalArgument(vm, `not an array: class ${reflected.name}`);
  return reflected;
}

const factories = () =>
  methods({
    "static java.lang.invoke.MethodHandles$Lookup lookup()": (vm) => newLookup(vm, callerOf(vm)),
    "static java.lang.invoke.MethodHandles$Lookup privateLookupIn(Class, java.lang.invoke.MethodHandles$Lookup)": (
      vm,
      type,
    ) => newLookup(vm, nonNull(vm, type).reflected),
    "static java.lang.invoke.VarHandle arrayElementVarHandle(Class)": (vm, type) =>
      newHandle(vm, elementTarget(vm, arrayClass(vm, type).descriptor)),
    "static java.lang.invoke.VarHandle byteArrayViewVarHandle(Class, java.nio.ByteOrder)": (vm, type, order) => {
      const viewed = arrayClass(vm, type);
      if (!/^\[[CSIJFD]/.test(viewed.descriptor)) throw vm.exceptions.create("UnsupportedOperationException");
      return newHandle(vm, viewTarget(vm, viewed, atOnce(vm, describe(vm, nonNull(vm, order))) === "BIG_ENDIAN"));
    },
  });

const lookups = () =>
  methodsOf<Lookup>()({
    "java.lang.invoke.VarHandle findVarHandle(Class, String, Class)": fieldFinder(false),
    "java.lang.invoke.VarHandle findStaticVarHandle(Class, String, Class)": fieldFinder(true),
    "java.lang.invoke.VarHandle unreflectVarHandle(java.lang.reflect.Field)": (vm, _, field) =>
      newHandle(vm, fieldTarget(vm, (nonNull(vm, field) as FieldObject).member)),
    "Class lookupClass()": (vm, { lookupClass }) => (lookupClass ? vm.heap.mirrorOf(lookupClass) : null),
    "Class ensureInitialized(Class)": {
      *inSteps(vm, _, type) {
        yield* initializing(vm, nonNull(vm, type).reflected);
        return type;
      },
    },
  });

const FENCES = ["full", "acquire", "release", "loadLoad", "storeStore"];

export const VAR_HANDLES: CoreClasses = {
  [`${INVOKE}.VarHandle`]: () => ({
    hostFields: { target: null },
    polymorphic: accessFor,
    methods: {
      ...Object.fromEntries(FENCES.map((kind) => [`static void ${kind}Fence()`, () => {}])),
      ...methodsOf<Handle>()({
        "Class varType()": (vm, { target }) => vm.heap.mirrorOf(vm.classOf(target.type)),
        "Self withInvokeExactBehavior()": (_, self) => self,
      }),
    },
  }),
  [`${INVOKE}.MethodHandles`]: () => ({ methods: factories() }),
  [`${INVOKE}.MethodHandles$Lookup`]: () => ({
    modifiers: "final",
    hostFields: { lookupClass: null },
    methods: lookups(),
  }),
};
