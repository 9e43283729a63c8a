// What Dalvik's binary operators make of constants. The dexer and the compiler both fold by it.
import { canonical } from "./bits.ts";
import { type BinaryOperator, isShift } from "./opcodes.ts";

const ON_WHOLES: Readonly<Record<BinaryOperator, (a: bigint, b: bigint, bits: number) => bigint>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  rsub: (a, b) => b - a,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  rem: (a, b) => a % b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b) => a << b,
  shr: (a, b) => a >> b,
  ushr: (a, b, bits) => BigInt.asUintN(bits, a) >> b,
};

const ON_REALS: Partial<Record<BinaryOperator, (a: number, b: number) => number>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  rem: (a, b) => a % b,
};

/** An int is a number, and a long is a bigint. */
type Whole = number | bigint;

/** Wraps around, as Java's arithmetic does. */
export const wrapWhole = (value: bigint, type: "int" | "long"): Whole =>
  type === "long" ? BigInt.asIntN(64, value) : Number(BigInt.asIntN(32, value));

export const dividesByZero = (operator: BinaryOperator, right: Whole): boolean =>
  (operator === "div" || operator === "rem") && Number(right) === 0;

/** Not for an operation that `dividesByZero`. */
export function operateOnWholes(operator: BinaryOperator, type: "int" | "long", left: Whole, right: Whole): Whole {
  const bits = type === "int" ? 32 : 64;
  const second = isShift(operator) ? BigInt(right) & BigInt(bits - 1) : BigInt(right);
  return wrapWhole(ON_WHOLES[operator](BigInt(left), second, bits), type);
}

/** It serves floats too: computing in doubles and then rounding to a float gives exactly the float result. */
export const operateOnReals = (operator: BinaryOperator, left: number, right: number): number =>
  canonical(ON_REALS[operator]?.(left, right) ?? Number.NaN);
