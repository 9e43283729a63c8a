// java.lang.reflect.Array, which D8 calls for `new int[3][4]`.
import { javaTypeName, OBJECT } from "../../dex/descriptors.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { GuestArray, Reference, Value } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, type Methods, methods } from "../declarations.ts";
import { illegalArgument, nonNull } from "../guest.ts";
import { accessorName, convert, PRIMITIVE_TYPES, valuesOf } from "./conversion.ts";

const MAX_DIMENSIONS = 255;
/** More arrays than this in one allocation would not fit a phone's heap, even if each were empty. */
const MAX_ARRAYS = 2 ** 23;
const MAX_ELEMENTS = 2 ** 27;

export function arrayClassOf(vm: Vm, component: RuntimeClass): RuntimeClass {
  if (component.descriptor === "V") throw illegalArgument(vm, "Can't allocate an array of void");
  if (component.descriptor[MAX_DIMENSIONS - 1] === "[") throw illegalArgument(vm, "Too many dimensions");
  return vm.classOf(`[${component.descriptor}`);
}

function checkDimensions(vm: Vm, lengths: Int32Array): void {
  if (lengths.length === 0) throw illegalArgument(vm, "Bad number of dimensions: 0");
  const negative = lengths.findIndex((length) => length < 0);
  if (negative >= 0) {
    throw vm.exceptions.create("NegativeArraySizeException", `Dimension ${negative}: ${lengths[negative]}`);
  }
  let [arrays, elements] = [0, 1];
  for (const length of lengths) {
    arrays += elements;
    elements *= length;
    if (arrays > MAX_ARRAYS || elements > MAX_ELEMENTS) {
      throw vm.exceptions.create("OutOfMemoryError", `Failed to allocate an array of ${lengths.join(" by ")}`);
    }
  }
}

function newNestedArray(vm: Vm, klass: RuntimeClass, lengths: Int32Array, level: number): GuestArray {
  vm.runtimeWork.charge(vm.costs.allocate);
  vm.clock.stopIfDue();
  const array = vm.heap.newArray(klass, lengths[level]);
  if (klass.component && level + 1 < lengths.length) {
    for (let index = 0; index < array.length; index++) {
      array.data[index] = newNestedArray(vm, klass.component, lengths, level + 1);
    }
  }
  return array;
}

function asArray(vm: Vm, object: Reference): GuestArray {
  const { klass } = nonNull(vm, object);
  if (!klass.component) throw illegalArgument(vm, `Not an array: class ${klass.name}`);
  return object as GuestArray;
}

function elementType(vm: Vm, array: GuestArray, index: number, asked: string): string {
  const type = array.klass.descriptor.slice(1);
  if (asked !== OBJECT && type.length > 1) throw illegalArgument(vm, "Argument is not an array of primitive type");
  if (index >>> 0 >= array.length) throw vm.exceptions.outOfBounds(array.length, index);
  return type;
}

function matching(vm: Vm, converted: Value | undefined): Value {
  if (converted === undefined) throw illegalArgument(vm, "argument type mismatch");
  return converted;
}

function accessors(type: string): Methods {
  const name = javaTypeName(type);
  const get = (vm: Vm, object: Reference, index: number): Value => {
    const array = asArray(vm, object);
    return matching(vm, convert(vm, valuesOf(array)[index], elementType(vm, array, index, type), type));
  };
  const set = (vm: Vm, object: Reference, index: number, value: Value): void => {
    const array = asArray(vm, object);
    valuesOf(array)[index] = matching(vm, convert(vm, value, type, elementType(vm, array, index, type)));
  };
  return {
    [`static ${name} ${accessorName("get", type)}(Object, int)`]: get,
    [`static void ${accessorName("set", type)}(Object, int, ${name})`]: set,
  };
}

export const REFLECT_ARRAY: CoreClasses = {
  "java.lang.reflect.Array": () => ({
    modifiers: "final",
    methods: Object.assign(
      methods({
        "static Object newInstance(Class, int)": (vm, component, length) =>
          vm.heap.newArray(arrayClassOf(vm, nonNull(vm, component).reflected), length),
        "static Object newInstance(Class, int[])": (vm, element, dimensions) => {
          const { reflected } = nonNull(vm, element);
          const lengths = nonNull(vm, dimensions).data;
          checkDimensions(vm, lengths);
          const klass = lengths.reduce((component) => arrayClassOf(vm, component), reflected);
          return newNestedArray(vm, klass, lengths, 0);
        },
        "static int getLength(Object)": (vm, array) => asArray(vm, array).length,
      }),
      ...[OBJECT, ...PRIMITIVE_TYPES].map(accessors),
    ),
  }),
};
