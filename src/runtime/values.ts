// How guest values look in JavaScript.
//
// An int, float or double is a number. A long is two ints, low then high, in registers, arguments, fields and arrays
// alike, so that no tier allocates to compute with one. Only the core library sees a long as a bigint.
import type { RuntimeClass } from "./runtime-class.ts";

export interface GuestObject {
  readonly klass: RuntimeClass;
}

export type Reference = GuestObject | null;

export interface GuestString extends GuestObject {
  value: string;
}

/** An instance of java.lang.Class. */
export interface ClassMirror extends GuestObject {
  reflected: RuntimeClass;
}

/** Z is a Uint8Array, B an Int8Array, C a Uint16Array, S an Int16Array. J is an Int32Array of twice the length. */
export type PrimitiveStorage =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Int32Array | Float32Array | Float64Array;

export interface GuestArray<Storage = PrimitiveStorage | Reference[]> extends GuestObject {
  readonly length: number;
  /**
   * What bytecode indexes. For a few ints or doubles it is a plain array, until something asks for `data`. A NaN is
   * stored through `data`, since a plain array would lose its bits.
   */
  readonly cells: Storage;
  readonly data: Storage;
}

/** One argument or field of the calling convention. */
export type Word = number | Reference;

/** An empty list that keeps a NaN's bits. V8 loses them in an array that has only ever held numbers. */
export function exactList<T extends Value>(): T[] {
  const list: Value[] = [null];
  list.pop();
  return list as T[];
}

/** A whole value, as the core library sees it. */
export type Value = Word | bigint;

/**
 * How every tier is called. `depth` is the index of the callee's frame. A long result is returned as its low half,
 * with the high half in `thread.resultHigh`.
 */
export type Entry = (depth: number, ...words: Word[]) => Word | undefined;

/** An object's fields, or a class's static fields, by `Field.key`. */
export type Slots = Record<string, Word>;

export const slotsOf = (object: GuestObject): Slots => object as unknown as Slots;

/** A guest exception is thrown as the guest object itself. Anything else that is thrown is an Error of the host. */
export const isGuestException = (thrown: unknown): thrown is GuestObject => !(thrown instanceof Error);

export function canStore(array: GuestObject, value: Reference): boolean {
  const { holdsAnything, component } = array.klass;
  return value === null || holdsAnything || (component as RuntimeClass).isAssignableFrom(value.klass);
}

// Two views of one long. V8 converts through them many times faster than by arithmetic on bigints.
const WHOLE = new BigInt64Array(1);
const HALVES = new Int32Array(WHOLE.buffer);

export function joinLong(low: number, high: number): bigint {
  HALVES[0] = low;
  HALVES[1] = high;
  return WHOLE[0];
}

export function lowHalf(long: bigint): number {
  WHOLE[0] = long;
  return HALVES[0];
}

export function highHalf(long: bigint): number {
  WHOLE[0] = long;
  return HALVES[1];
}
