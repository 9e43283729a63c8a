// The elements of primitive arrays, as their boxes would compare, hash and print them.
import type { GuestArray, PrimitiveStorage } from "../../runtime/values.ts";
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

export function hashElements(array: PrimitiveArray): number {
  const { hash } = ELEMENT_TYPES[array.klass.descriptor];
  let sum = 1;
  for (const element of elementsOf(array)) sum = (Math.imul(sum, 31) + hash(element as never)) | 0;
  return sum;
}

export function spellElements(array: PrimitiveArray): string[] {
  const { spell } = ELEMENT_TYPES[array.klass.descriptor];
  return Array.from<Element, string>(elementsOf(array), (element) => spell(element as never));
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
