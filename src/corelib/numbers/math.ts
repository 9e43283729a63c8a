// java.lang.Math. The hyperbolic and inverse functions are V8's, which follow fdlibm as Java's do.
import { canonical, negateReal } from "../../dex/bits.ts";
import { doubleToLong } from "../../runtime/arithmetic.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ANY_MEMBER, type CoreClasses, methods } from "../declarations.ts";
import { cbrt, cos, exp, log, log10, pow, sin, tan } from "./elementary.ts";
import { DOUBLE_FORMAT, FLOAT_FORMAT, fusedMultiplyAdd } from "./fused.ts";
import { exactArithmetic, roundedDivision } from "./integer-math.ts";
import { halves, maxLong, minLong } from "./long.ts";
import { doubleOfBits, exponentOf, floatOfBits, floatToBits, highBits, lowBits, powerOfTwo } from "./real-bits.ts";

/** From here up, every double is an integer. */
const WHOLE = 2 ** 52;

const copySign = (magnitude: number, sign: number): number =>
  highBits(sign) < 0 ? negateReal(Math.abs(magnitude)) : Math.abs(magnitude);

function rint(value: number): number {
  const size = Math.abs(value);
  return size < WHOLE ? copySign(size + WHOLE - WHOLE, value) : value;
}

/** The quotient is rounded to the nearest, and a tie to even. */
function remainder(dividend: number, divisor: number): number {
  const size = Math.abs(divisor);
  let rest = Math.abs(dividend % (2 * size));
  if (2 * rest > size) {
    rest -= size;
    if (2 * rest >= size) rest -= size;
  }
  return highBits(dividend) < 0 ? -rest : rest;
}

/** Splits the operands so that the larger products are exact, as fdlibm does, and so rounds as Java does. */
function hypot(x: number, y: number): number {
  if (!Number.isFinite(x) || !Number.isFinite(y)) return Math.hypot(x, y);
  const larger = Math.max(Math.abs(x), Math.abs(y));
  const unit = powerOfTwo(Math.max(exponentOf(larger), -1022));
  const long = larger / unit;
  const short = Math.min(Math.abs(x), Math.abs(y)) / unit;
  const gap = long - short;
  const longTop = doubleOfBits(0, highBits(long));
  if (gap > short) return unit * Math.sqrt(longTop * longTop + (short * short + (long - longTop) * (long + longTop)));
  const shortTop = doubleOfBits(0, highBits(short));
  const cross = 2 * longTop * (short - shortTop) + 2 * (long - longTop) * short;
  return unit * Math.sqrt(2 * longTop * shortTop + (gap * gap + cross));
}

function nextDouble(value: number): number {
  if (!(value < Infinity)) return value;
  const step = value < 0 ? -1 : 1;
  const low = (lowBits(value) >>> 0) + step;
  return doubleOfBits(low, highBits(value + 0) + Math.floor(low / 2 ** 32));
}

const nextFloat = (value: number): number =>
  value < Infinity ? floatOfBits(floatToBits(value + 0) + (value < 0 ? -1 : 1)) : value;

function nextAfter(next: (value: number) => number, value: number, toward: number): number {
  if (value === toward) return toward;
  return value < toward ? next(value) : value > toward ? -next(-value) : Number.NaN;
}

function ulp(value: number, fractionBits: number, leastExponent: number): number {
  return Number.isFinite(value)
    ? powerOfTwo(Math.max(exponentOf(value), leastExponent) - fractionBits)
    : Math.abs(value);
}

/** The numbers of `new java.util.Random(0)`, so that equal runs give equal output. */
export function createRandom(): () => number {
  const multiplier = 0x5deece66dn;
  let seed = multiplier;
  const next = (bits: bigint): number => {
    seed = BigInt.asUintN(48, seed * multiplier + 11n);
    return Number(seed >> (48n - bits));
  };
  return () => (next(26n) * 2 ** 27 + next(27n)) / 2 ** 53;
}

const absLong = (vm: Vm, low: number, high: number): number =>
  high < 0 ? halves(vm, (~low + 1) | 0, (~high + (low === 0 ? 1 : 0)) | 0) : halves(vm, low, high);

// Overloads do not share a native, so that V8 compiles each for one type.
const signsAndBounds = () =>
  methods({
    "static int abs(int)": (_, value) => Math.abs(value),
    "static long abs(long)": { inHalves: absLong },
    "static float abs(float)": (_, value) => Math.abs(value),
    "static double abs(double)": (_, value) => Math.abs(value),
    "static int min(int, int)": (_, left, right) => Math.min(left, right),
    "static long min(long, long)": { inHalves: minLong },
    "static float min(float, float)": (_, left, right) => canonical(Math.min(left, right)),
    "static double min(double, double)": (_, left, right) => canonical(Math.min(left, right)),
    "static int max(int, int)": (_, left, right) => Math.max(left, right),
    "static long max(long, long)": { inHalves: maxLong },
    "static float max(float, float)": (_, left, right) => canonical(Math.max(left, right)),
    "static double max(double, double)": (_, left, right) => canonical(Math.max(left, right)),
    "static float signum(float)": (_, value) => canonical(Math.sign(value)),
    "static double signum(double)": (_, value) => canonical(Math.sign(value)),
    "static float copySign(float, float)": (_, magnitude, sign) => copySign(magnitude, sign),
    "static double copySign(double, double)": (_, magnitude, sign) => copySign(magnitude, sign),
  });

const rounding = () =>
  methods({
    "static double floor(double)": (_, value) => canonical(Math.floor(value)),
    "static double ceil(double)": (_, value) => canonical(Math.ceil(value)),
    "static double rint(double)": (_, value) => canonical(rint(value)),
    "static int round(float)": (_, value) => Math.max(-(2 ** 31), Math.min(Math.round(value), 2 ** 31 - 1)),
    "static long round(double)": { inHalves: (vm, value) => doubleToLong(vm.stack, Math.round(value)) },
    "static double IEEEremainder(double, double)": (_, dividend, divisor) => canonical(remainder(dividend, divisor)),
    "static int getExponent(float)": (_, value) => ((floatToBits(value) >>> 23) & 0xff) - 127,
    "static int getExponent(double)": (_, value) => exponentOf(value),
    "static float ulp(float)": (_, value) => canonical(ulp(value, 23, -126)),
    "static double ulp(double)": (_, value) => canonical(ulp(value, 52, -1022)),
    "static float nextUp(float)": (_, value) => canonical(nextFloat(value)),
    "static double nextUp(double)": (_, value) => canonical(nextDouble(value)),
    "static float nextDown(float)": (_, value) => canonical(-nextFloat(-value)),
    "static double nextDown(double)": (_, value) => canonical(-nextDouble(-value)),
    "static float nextAfter(float, double)": (_, value, toward) => canonical(nextAfter(nextFloat, value, toward)),
    "static double nextAfter(double, double)": (_, value, toward) => canonical(nextAfter(nextDouble, value, toward)),
  });

const functions = () =>
  methods({
    "static double sqrt(double)": (_, value) => canonical(Math.sqrt(value)),
    "static float fma(float, float, float)": (_, a, b, c) => canonical(fusedMultiplyAdd(a, b, c, FLOAT_FORMAT)),
    "static double fma(double, double, double)": (_, a, b, c) => canonical(fusedMultiplyAdd(a, b, c, DOUBLE_FORMAT)),
    "static double cbrt(double)": (_, value) => canonical(cbrt(value)),
    "static double hypot(double, double)": (_, x, y) => canonical(hypot(x, y)),
    "static double pow(double, double)": (_, base, exponent) => canonical(pow(base, exponent)),
    "static double exp(double)": (_, value) => canonical(exp(value)),
    "static double expm1(double)": (_, value) => canonical(Math.expm1(value)),
    "static double log(double)": (_, value) => canonical(log(value)),
    "static double log10(double)": (_, value) => canonical(log10(value)),
    "static double log1p(double)": (_, value) => canonical(Math.log1p(value)),
    "static double sin(double)": (_, angle) => canonical(sin(angle)),
    "static double cos(double)": (_, angle) => canonical(cos(angle)),
    "static double tan(double)": (_, angle) => canonical(tan(angle)),
    "static double asin(double)": (_, value) => canonical(Math.asin(value)),
    "static double acos(double)": (_, value) => canonical(Math.acos(value)),
    "static double atan(double)": (_, value) => canonical(Math.atan(value)),
    "static double atan2(double, double)": (_, y, x) => canonical(Math.atan2(y, x)),
    "static double sinh(double)": (_, value) => canonical(Math.sinh(value)),
    "static double cosh(double)": (_, value) => canonical(Math.cosh(value)),
    "static double tanh(double)": (_, value) => canonical(Math.tanh(value)),
    "static double toRadians(double)": (_, degrees) => canonical(degrees * (Math.PI / 180)),
    "static double toDegrees(double)": (_, radians) => canonical(radians * (180 / Math.PI)),
    "static double random()": { perVm: createRandom },
  });

export const MATH: CoreClasses = {
  Math: () => ({
    modifiers: "final",
    borrows: ANY_MEMBER,
    fields: {
      "static final double E": { kind: "double", value: Math.E },
      "static final double PI": { kind: "double", value: Math.PI },
    },
    methods: { ...signsAndBounds(), ...rounding(), ...functions(), ...exactArithmetic(), ...roundedDivision() },
  }),
};
