// The raw bits of floats and doubles. A signalling NaN is made quiet on its way in and out, since V8 does that
// in some of its tiers and not in others, and a program's output must not depend on them.
import { canonical } from "../../dex/bits.ts";
import type { Value } from "../../runtime/values.ts";

const FLOAT_QUIET = 1 << 22;
const HIGH_QUIET = 1 << 19;

/** Shared by the functions below. None of them leaves a value in it for later. */
const scratch = new DataView(new ArrayBuffer(8));

export function floatToBits(value: number): number {
  scratch.setFloat32(0, value);
  return scratch.getInt32(0) | (Number.isNaN(value) ? FLOAT_QUIET : 0);
}

export function floatOfBits(bits: number): number {
  scratch.setInt32(0, bits);
  if (Number.isNaN(scratch.getFloat32(0))) scratch.setInt32(0, bits | FLOAT_QUIET);
  return scratch.getFloat32(0);
}

export function highBits(value: number): number {
  scratch.setFloat64(0, value);
  return scratch.getInt32(0) | (Number.isNaN(value) ? HIGH_QUIET : 0);
}

export function lowBits(value: number): number {
  scratch.setFloat64(0, value);
  return scratch.getInt32(4);
}

export function doubleOfBits(low: number, high: number): number {
  scratch.setInt32(0, high);
  scratch.setInt32(4, low);
  if (Number.isNaN(scratch.getFloat64(0))) scratch.setInt32(0, high | HIGH_QUIET);
  return scratch.getFloat64(0);
}

/** As compareAndSet compares values of any type: it tells one NaN from another. */
export const haveSameBits = (left: Value, right: Value): boolean =>
  Object.is(left, right) &&
  (!Number.isNaN(left) ||
    (highBits(left as number) === highBits(right as number) && lowBits(left as number) === lowBits(right as number)));

export const floatHash = (value: number): number => floatToBits(canonical(value));
export const doubleHash = (value: number): number => lowBits(canonical(value)) ^ highBits(canonical(value));

/** One less than the least exponent for zero and subnormals, and one more than the greatest for infinity and NaN. */
export const exponentOf = (value: number): number => ((highBits(value) >>> 20) & 0x7ff) - 1023;

/** For exponents from -1074 to 1023. */
export function powerOfTwo(exponent: number): number {
  return exponent < -1022 ? powerOfTwo(exponent + 64) * powerOfTwo(-64) : doubleOfBits(0, (exponent + 1023) << 20);
}

/** A total order, which also suits integers: -0.0 comes before 0.0, and NaN last. */
export function compareReals(left: number | bigint, right: number | bigint): number {
  if (left < right) return -1;
  if (left > right) return 1;
  if (Object.is(left, right)) return 0;
  return Number.isNaN(left) || Object.is(right, -0) ? 1 : -1;
}
