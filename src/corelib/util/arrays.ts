// The part of java.util.Arrays that needs no collection and no comparator.
import { PRIMITIVE_NAMES } from "../../dex/descriptors.ts";
import type { ClassMirror, GuestArray, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ANY_MEMBER, type CoreClasses, type Methods, methods } from "../declarations.ts";
import { charge, illegalArgument, newString, nonNull } from "../guest.ts";
import type { ObjectArray } from "../signatures.ts";
import { copyOfRange } from "./array-copy.ts";
import { deepEquals, deepHashCode, deepString, shallowString } from "./deep-arrays.ts";
import { elementsOf, type PrimitiveArray, searchElements, sortElements } from "./primitive-arrays.ts";

type Element = number | bigint;
type LongArray = GuestArray<Int32Array>;

/** Up to this many elements, a loop is quicker than a call of the host's `fill`. */
const SHORT_FILL = 32;

const binaryDigits = (count: number): number => 32 - Math.clz32(count);

function checkRange<T extends GuestArray>(vm: Vm, array: T | null, start: number, end: number): T {
  const checked = nonNull(vm, array);
  if (start > end) throw illegalArgument(vm, `fromIndex(${start}) > toIndex(${end})`);
  if (start < 0 || end > checked.length) {
    throw vm.exceptions.create(
      "ArrayIndexOutOfBoundsException",
      `Array index out of range: ${start < 0 ? start : end}`,
    );
  }
  return checked;
}

function fillNumbers(vm: Vm, array: PrimitiveArray | null, start: number, end: number, value: number): void {
  const { data } = checkRange(vm, array, start, end);
  charge(vm, end - start);
  if (end - start > SHORT_FILL) data.fill(value, start, end);
  else for (let index = start; index < end; index++) data[index] = value;
}

function fillLongs(vm: Vm, array: LongArray | null, start: number, end: number, low: number, high: number): void {
  const { data } = checkRange(vm, array, start, end);
  charge(vm, end - start);
  for (let index = start; index < end; index++) {
    data[2 * index] = low;
    data[2 * index + 1] = high;
  }
}

function fillReferences(vm: Vm, array: ObjectArray | null, start: number, end: number, value: Reference): void {
  const checked = checkRange(vm, array, start, end);
  if (start < end && value !== null && !checked.klass.component?.isAssignableFrom(value.klass)) {
    throw vm.exceptions.arrayStore(value, checked);
  }
  charge(vm, end - start);
  for (let index = start; index < end; index++) checked.data[index] = value;
}

function sort(vm: Vm, array: PrimitiveArray | null, start = 0, end = nonNull(vm, array).length): void {
  const elements = elementsOf(checkRange(vm, array, start, end)).subarray(start, end);
  charge(vm, (end - start) * binaryDigits(end - start));
  sortElements(vm, elements);
}

function binarySearch(vm: Vm, array: PrimitiveArray | null, start: number, end: number, key: Element): number {
  const checked = checkRange(vm, array, start, end);
  charge(vm, binaryDigits(end - start));
  return searchElements(checked, start, end, key);
}

function copyRange<T extends GuestArray>(
  vm: Vm,
  array: T | null,
  start: number,
  end: number,
  type?: ClassMirror | null,
): T {
  if (start > end) throw illegalArgument(vm, `${start} > ${end}`);
  const klass = type === undefined ? undefined : nonNull(vm, type).reflected;
  if (klass && !klass.component) throw vm.exceptions.create("NullPointerException");
  return copyOfRange(vm, nonNull(vm, array), start, end, klass);
}

function copyOf<T extends GuestArray>(vm: Vm, array: T | null, length: number, type?: ClassMirror | null): T {
  nonNull(vm, array);
  if (length < 0) throw vm.exceptions.create("NegativeArraySizeException", `${length}`);
  return copyRange(vm, array, 0, length, type);
}

const forEveryPrimitive = (type: string): Methods => ({
  [`static ${type}[] copyOf(${type}[], int)`]: copyOf,
  [`static ${type}[] copyOfRange(${type}[], int, int)`]: copyRange,
  [`static boolean equals(${type}[], ${type}[])`]: { inSteps: deepEquals },
  [`static int hashCode(${type}[])`]: { inSteps: deepHashCode },
  [`static String toString(${type}[])`]: { inSteps: deepString },
  ...(type === "long" ? LONG_FILLS : numberFills(type)),
  ...(type === "boolean" ? {} : ordering(type)),
});

const numberFills = (type: string): Methods => ({
  [`static void fill(${type}[], int, int, ${type})`]: fillNumbers,
  [`static void fill(${type}[], ${type})`]: (vm: Vm, array: PrimitiveArray | null, value: number) =>
    fillNumbers(vm, array, 0, nonNull(vm, array).length, value),
});

const LONG_FILLS: Methods = {
  "static void fill(long[], int, int, long)": { inHalves: fillLongs },
  "static void fill(long[], long)": {
    inHalves: (vm: Vm, array: LongArray | null, low: number, high: number) =>
      fillLongs(vm, array, 0, nonNull(vm, array).length, low, high),
  },
};

const ordering = (type: string): Methods => ({
  [`static void sort(${type}[])`]: sort,
  [`static void sort(${type}[], int, int)`]: sort,
  [`static int binarySearch(${type}[], int, int, ${type})`]: binarySearch,
  [`static int binarySearch(${type}[], ${type})`]: (vm: Vm, array: PrimitiveArray | null, key: Element) =>
    binarySearch(vm, array, 0, nonNull(vm, array).length, key),
});

const forObjects = () =>
  methods({
    "static Object[] copyOf(Object[], int)": copyOf,
    "static Object[] copyOf(Object[], int, Class)": copyOf,
    "static Object[] copyOfRange(Object[], int, int)": copyRange,
    "static Object[] copyOfRange(Object[], int, int, Class)": copyRange,
    "static void fill(Object[], int, int, Object)": fillReferences,
    "static void fill(Object[], Object)": (vm, array, value) =>
      fillReferences(vm, array, 0, nonNull(vm, array).length, value),
    "static String toString(Object[])": {
      inSteps: (vm, array) => (array ? shallowString(vm, array) : newString(vm, "null")),
    },
    "static boolean deepEquals(Object[], Object[])": { inSteps: deepEquals },
    "static int deepHashCode(Object[])": { inSteps: deepHashCode },
    "static String deepToString(Object[])": { inSteps: deepString },
    // D8 builds the equals and hashCode of records on these two, so their calls should be profiled like the program's.
    "static boolean equals(Object[], Object[])": `
      .locals 4
      if-eq p0, p1, :equal
      if-eqz p0, :different
      if-eqz p1, :different
      array-length v0, p0
      array-length v1, p1
      if-ne v0, v1, :different
      const/4 v1, 0
      :next
      if-ge v1, v0, :equal
      aget-object v2, p0, v1
      aget-object v3, p1, v1
      invoke-static {v2, v3}, Ljava/util/Objects;->equals(Ljava/lang/Object;Ljava/lang/Object;)Z
      move-result v2
      if-eqz v2, :different
      add-int/lit8 v1, v1, 1
      goto :next
      :equal
      const/4 v0, 1
      return v0
      :different
      const/4 v0, 0
      return v0`,
    "static int hashCode(Object[])": `
      .locals 4
      const/4 v0, 0
      if-eqz p0, :done
      const/4 v0, 1
      const/4 v1, 0
      array-length v2, p0
      :next
      if-ge v1, v2, :done
      aget-object v3, p0, v1
      add-int/lit8 v1, v1, 1
      mul-int/lit8 v0, v0, 31
      if-eqz v3, :next
      invoke-virtual {v3}, Ljava/lang/Object;->hashCode()I
      move-result v3
      add-int/2addr v0, v3
      goto :next
      :done
      return v0`,
  });

export const ARRAYS: CoreClasses = {
  "java.util.Arrays": () => {
    const primitives = Object.values(PRIMITIVE_NAMES).filter((type) => type !== "void");
    const own = Object.assign(forObjects(), ...primitives.map(forEveryPrimitive));
    return { modifiers: "final", borrows: ANY_MEMBER, methods: own };
  },
};
