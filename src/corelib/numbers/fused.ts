// Math.fma: a product and a sum, computed exactly and rounded once.
import { exponentOf, highBits, lowBits, powerOfTwo } from "./real-bits.ts";

/** The significant bits, and the exponent of the least value. */
export const FLOAT_FORMAT = { bits: 24, least: -149 };
export const DOUBLE_FORMAT = { bits: 53, least: -1074 };

/** A finite value, as a count of the least double. */
function unitsOf(value: number): bigint {
  const fraction = (BigInt(highBits(value) & 0xfffff) << 32n) | BigInt(lowBits(value) >>> 0);
  const shift = exponentOf(value) + 1022;
  const size = shift < 0 ? fraction : (fraction | (1n << 52n)) << BigInt(shift);
  return value < 0 ? -size : size;
}

export function fusedMultiplyAdd(a: number, b: number, c: number, { bits, least }: typeof DOUBLE_FORMAT): number {
  if (!Number.isFinite(a) || !Number.isFinite(b) || a === 0 || b === 0) return a * b + c;
  if (!Number.isFinite(c)) return c;
  const unit = 2 * DOUBLE_FORMAT.least;
  const exact = unitsOf(a) * unitsOf(b) + (unitsOf(c) << BigInt(-DOUBLE_FORMAT.least));
  const size = exact < 0n ? -exact : exact;
  const exponent = Math.max(size.toString(2).length - bits + unit, least);
  const dropped = BigInt(exponent - unit);
  // Just under a half is added, and one more to an odd value, so that a tie goes to even.
  const rounded = (size + (1n << (dropped - 1n)) - 1n + ((size >> dropped) & 1n)) >> dropped;
  return (exact < 0n ? -1 : 1) * Number(rounded) * powerOfTwo(Math.min(exponent, 1023));
}
