// Constants, most of them at the edges where arithmetic goes wrong.
import fc from "fast-check";
import { anyOf, weighted } from "./forms.ts";
import { isWide } from "./types.ts";

export const MAX_INT = 2 ** 31 - 1;
export const MIN_INT = -(2 ** 31);

// biome-ignore format: a table
const EDGES = [
  0, 1, -1, 2, -2, 4, 8, 31, 32, 33, 63, 64, 127, 128, -128, -129, 255, 256, 32767, 32768, -32768, 65535, 65536,
  2 ** 24 + 1, 2 ** 30, MAX_INT, MAX_INT - 1, MIN_INT, MIN_INT + 1, 2 ** 31, 2 ** 32, 2 ** 32 - 1, 2 ** 37, 2 ** 53,
  2n ** 53n + 1n, 2n ** 60n + 2n ** 36n + 1n, 2n ** 62n, 2n ** 63n - 1n, -(2n ** 63n),
];
const REAL_EDGES = [-0, NaN, Infinity, -Infinity, 0.5, -0.5, 0.1, -1.5, 1e-45, 5e-324, 3.4028235e38, Number.MAX_VALUE];
/** NaNs by their bits: two with payloads, and one that signals. */
const NANS = [
  { F: 0xfff02010n, D: 0xfffc00000000002an },
  { F: 0x7fc00001n, D: 0x7ff8123400000000n },
  { F: 0x7f800001n, D: 0x7ff0000000000001n },
];

/** An integer, and what to use instead of it where a float or a double is wanted. */
export const constant = fc.record({
  whole: anyOf(
    weighted(3, fc.integer({ min: -4, max: 9 })),
    weighted(4, fc.constantFrom(...EDGES)),
    weighted(1, fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n)),
  ),
  real: fc.option(fc.constantFrom(...REAL_EDGES, ...NANS), { freq: 2 }),
});

export function bitsOf({ whole, real }, type) {
  if (real?.[type]) return BigInt.asIntN(isWide(type) ? 64 : 32, real[type]);
  const number = real ?? Number(whole);
  if (type === "F") return BigInt(new Int32Array(Float32Array.of(number).buffer)[0]);
  if (type === "D") return new BigInt64Array(Float64Array.of(number).buffer)[0];
  return BigInt.asIntN(isWide(type) ? 64 : 32, BigInt(whole));
}

export function writeConstant(code, drawn, type) {
  const bits = bitsOf(drawn, type);
  if (!isWide(type)) return code.int(Number(bits));
  const isShort = BigInt.asIntN(16, bits) === bits;
  return code.compute(type, isShort ? "const-wide/16" : "const-wide", () => [isShort ? bits : `${bits}L`]);
}

/** The constant as the literal of an instruction that has room for so many bits. */
export const literalOf = ({ whole }, bits) => BigInt.asIntN(bits, BigInt(whole));
