// The intrinsics of Math and the boxes. Each costs the instructions that arm64 has for it.
import type { CostName } from "../../model/cost-model.ts";
import { CHECK, PINNED, PURE } from "../graph/traits.ts";
import { alike, type Intrinsic, type IntrinsicTable, plain, pure, routine } from "./intrinsic.ts";

const ONE: readonly CostName[] = ["alu"];
const TWO: readonly CostName[] = ["alu", "alu"];
const THREE: readonly CostName[] = ["alu", "alu", "alu"];

const callOfMath =
  (name: string) =>
  (...words: string[]): string =>
    `Math.${name}(${words.join(", ")})`;

/** A range test, and then a load from the cache. A value outside the range is also charged for its new box. */
const VALUE_OF: Intrinsic = { traits: PINNED, costs: ["alu", "branch", "load"], neverNull: true };

const arithmetic = (intrinsic: Intrinsic): Intrinsic => ({ ...intrinsic, isArithmetic: true });

const extremes = (name: string): IntrinsicTable => ({
  [`${name}(II)I`]: plain(ONE, callOfMath(name)),
  [`${name}(JJ)J`]: plain(ONE),
  [name]: arithmetic(plain(["floatAlu"], callOfMath(name))),
});

export const MATH: IntrinsicTable = {
  ...extremes("min"),
  ...extremes("max"),
  "abs(I)I": plain(ONE, (value) => `Math.abs(${value}) | 0`),
  "abs(J)J": plain(ONE),
  abs: plain(["floatAlu"], callOfMath("abs")),
  sqrt: arithmetic(pure(["floatDivide"], callOfMath("sqrt"))),
  floor: arithmetic(pure(["floatAlu"], callOfMath("floor"))),
  ceil: arithmetic(pure(["floatAlu"], callOfMath("ceil"))),
  rint: pure(["floatAlu"]),
  round: pure(["convert", "branch"]),
  fma: pure(["floatAlu"]),
  multiplyHigh: pure(["multiply"]),
  ...alike("sin cos tan asin acos atan atan2 sinh cosh tanh pow cbrt exp expm1 hypot log log10", routine(PURE)),
  "nextAfter(DD)D": routine(PURE),
};

export const LONG: IntrinsicTable = {
  ...alike("compare signum", plain(THREE)),
  rotateLeft: plain(TWO),
  rotateRight: plain(ONE),
  ...alike("reverse reverseBytes numberOfLeadingZeros", pure(ONE)),
  ...alike("numberOfTrailingZeros lowestOneBit", pure(TWO)),
  highestOneBit: pure(THREE),
  // The bits are counted in a vector register.
  bitCount: pure(["convert", "floatAlu", "convert"]),
  divideUnsigned: { traits: CHECK, costs: ["zeroCheck", "divide"] },
};

const order = (a: string, b = "0"): string => `${a} < ${b} ? -1 : ${a} > ${b} ? 1 : 0`;

export const INTEGER: IntrinsicTable = {
  ...LONG,
  ...alike("compare signum", plain(THREE, order)),
  rotateLeft: plain(TWO, (value, by) => `${value} << ${by} | ${value} >>> 32 - ${by}`),
  rotateRight: plain(ONE, (value, by) => `${value} >>> ${by} | ${value} << 32 - ${by}`),
  numberOfLeadingZeros: pure(ONE, callOfMath("clz32")),
  numberOfTrailingZeros: pure(TWO, (value) => `32 - Math.clz32(~${value} & ${value} - 1)`),
  lowestOneBit: pure(TWO, (value) => `${value} & ~${value} + 1`),
  "valueOf(I)Ljava/lang/Integer;": VALUE_OF,
};

export const SHORT: IntrinsicTable = { reverseBytes: pure(TWO), "valueOf(S)Ljava/lang/Short;": VALUE_OF };
export const BYTE: IntrinsicTable = { "valueOf(B)Ljava/lang/Byte;": VALUE_OF };
export const CHARACTER: IntrinsicTable = { "valueOf(C)Ljava/lang/Character;": VALUE_OF };

const reals = (type: string, name: string, bits: string): IntrinsicTable => ({
  [`isNaN(${type})Z`]: plain(["floatAlu"], (value) => `${value} !== ${value} ? 1 : 0`),
  [`isInfinite(${type})Z`]: pure(["convert", ...TWO], (value) => `Math.abs(${value}) === Infinity ? 1 : 0`),
  [`${name.toLowerCase()}ToRaw${bits}Bits`]: pure(["convert"]),
  [`${name.toLowerCase()}To${bits}Bits`]: pure(["convert", "floatAlu", "alu"]),
  [`${bits.toLowerCase()}BitsTo${name}`]: pure(["convert"]),
});

export const FLOAT = reals("F", "Float", "Int");
export const DOUBLE = reals("D", "Double", "Long");
