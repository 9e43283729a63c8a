// The elements of primitive arrays, as their boxes would compare, hash and print them.
import type { GuestArray, PrimitiveStorage } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { noteSteps } from "../guest.ts";
import { booleanHash } from "../numbers/boolean.ts";
import { compareReals, doubleHash, floatHash } from "../numbers/real-bits.ts";
import { PRIMITIVE_TEXTS } from "../text/primitive-texts.ts";

export type PrimitiveArray = GuestArray<PrimitiveStorage>;
type Element = number | bigint;

interface ElementType {
  readonly hash: (element: never) => number;
  readonly spell: (element: never) => string;
}

const INTEGER: ElementType = { hash: (value: number) => value, spell: PRIMITIVE_TEXTS.int };

/** By the array's descriptor. */
const ELEMENT_TYPES: Readonly<Record<string, ElementType>> = {
  "[Z": { hash: booleanHash, spell: PRIMITIVE_TEXTS.boolean },
  "[B": INTEGER,
  "[C": { ...INTEGER, spell: PRIMITIVE_TEXTS.char },
  "[S": INTEGER,
  "[I": INTEGER,
  "[J": { hash: (value: bigint) => Number(BigInt.asIntN(32, value ^ (value >> 32n))), spell: PRIMITIVE_TEXTS.long },
  "[F": { hash: floatHash, spell: PRIMITIVE_TEXTS.float },
  "[D": { hash: doubleHash, spell: PRIMITIVE_TEXTS.double },
};

/** A view in which a long is one element. */
export function elementsOf({ data, length }: PrimitiveArray): PrimitiveStorage | BigInt64Array {
  return data.length === length ? data : new BigInt64Array(data.buffer, data.byteOffset, length);
}

export function hashElements(vm: Vm, array: PrimitiveArray): number {
  const { hash } = ELEMENT_TYPES[array.klass.descriptor];
  let sum = 1;
  for (const element of elementsOf(array)) {
    noteSteps(vm);
    sum = (Math.imul(sum, 31) + hash(element as never)) | 0;
  }
  return sum;
}

export const spellerOf = (array: PrimitiveArray): ElementType["spell"] => ELEMENT_TYPES[array.klass.descriptor].spell;

/** Returns a place with no element above `pivot` before it, and none below from there on. */
function partition(vm: Vm, elements: { [index: number]: Element; length: number }, pivot: Element): number {
  for (let low = 0, high = elements.length - 1; ; low++, high--) {
    for (; compareReals(elements[low], pivot) < 0; low++) noteSteps(vm);
    for (; compareReals(elements[high], pivot) > 0; high--) noteSteps(vm);
    if (low >= high) return low;
    noteSteps(vm);
    const held = elements[low];
    elements[low] = elements[high];
    elements[high] = held;
  }
}

/** The host's sort cannot be stopped, so it gets no more than this at once. */
const LONGEST_HOST_SORT = 2 ** 22;
/** The pivot lies this far into the range, where neither sorted nor mirrored data makes it a bad one. */
const GOLDEN_SECTION = 0.618;

/** The host orders a typed array as Java does: -0.0 before 0.0, and NaN last. */
export function sortElements(vm: Vm, whole: ReturnType<typeof elementsOf>, longest = LONGEST_HOST_SORT): void {
  const parts = [whole];
  for (let part = parts.pop(); part; part = parts.pop()) {
    if (part.length <= longest) {
      part.sort();
      noteSteps(vm, part.length);
    } else {
      const middle = Math.max(1, partition(vm, part, part[Math.floor(part.length * GOLDEN_SECTION)]));
      parts.push(part.subarray(0, middle), part.subarray(middle));
    }
  }
}

/** The arrays are of one type. NaN equals NaN, and 0.0 differs from -0.0. */
export function haveEqualElements({ data: left }: PrimitiveArray, { data: right }: PrimitiveArray): boolean {
  if (left.length !== right.length) return false;
  for (let index = 0; index < left.length; index++) if (!Object.is(left[index], right[index])) return false;
  return true;
}

/** The index of the key, or the complement of where it would go. */
export function searchElements(array: PrimitiveArray, start: number, end: number, key: Element): number {
  const elements = elementsOf(array);
  let low = start;
  let high = end - 1;
  while (low <= high) {
    const middle = (low + high) >>> 1;
    const order = compareReals(elements[middle], key);
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle - 1;
  }
  return ~low;
}
