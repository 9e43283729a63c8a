// The value of an operation on constants.

import { dividesByZero, operateOnReals, operateOnWholes, wrapWhole } from "../../dex/arithmetic.ts";
import { negateReal } from "../../dex/bits.ts";
import type { ValueType } from "../../dex/descriptors.ts";
import type { UnaryOperator } from "../../dex/opcodes.ts";
import { doubleToInt, doubleToLong, longToFloat } from "../../runtime/arithmetic.ts";
import { NARROWED_BY, narrow } from "../../runtime/narrow-types.ts";
import { highHalf, joinLong, lowHalf, type Value } from "../../runtime/values.ts";
import type { Comparison, OperationOf } from "../graph/operations.ts";

type Numeric = number | bigint;
type Operator = OperationOf<"binary">["operator"];

const round = (type: ValueType, value: number): number => (type === "float" ? Math.fround(value) : value);
export const isIntegral = (type: string): type is "int" | "long" => type === "int" || type === "long";

/** Undefined for a division by zero, which is left to throw. */
export function evaluateBinary(operator: Operator, type: ValueType, a: Numeric, b: Numeric): Numeric | undefined {
  if (!isIntegral(type)) return round(type, operateOnReals(operator, Number(a), Number(b)));
  return dividesByZero(operator, b) ? undefined : operateOnWholes(operator, type, a, b);
}

export function evaluateUnary(operator: UnaryOperator, to: ValueType, value: Numeric): Numeric {
  switch (operator) {
    case "neg":
      return isIntegral(to) ? wrapWhole(-BigInt(value), to) : negateReal(Number(value));
    case "not":
      return wrapWhole(~BigInt(value), to === "long" ? to : "int");
    case "convert":
      return convert(to, value);
    default:
      return narrow(NARROWED_BY[operator] ?? "I", Number(value));
  }
}

function convert(to: ValueType, value: Numeric): Numeric {
  if (typeof value === "bigint") {
    if (to === "float") return longToFloat(lowHalf(value), highHalf(value));
    return to === "int" ? lowHalf(value) : Number(value);
  }
  if (to !== "long") return to === "int" ? doubleToInt(value) : round(to, value);
  const out = { resultHigh: 0 };
  return joinLong(doubleToLong(out, value), out.resultHigh);
}

/** -1, 0 or 1. References are only ever equal or not. */
export function evaluateOrder(a: Value, b: Value, unordered: number): number {
  if (a === b) return 0;
  if (typeof a === "object" || typeof b === "object") return 1;
  if (a < b) return -1;
  return a > b ? 1 : unordered;
}

export function holds({ condition }: Comparison, order: number): boolean {
  return { eq: order === 0, ne: order !== 0, lt: order < 0, ge: order >= 0, gt: order > 0, le: order <= 0 }[condition];
}
