// Java's arithmetic on constants.
import { dividesByZero, operateOnReals, operateOnWholes, wrapWhole } from "../../../dex/arithmetic.ts";
import { type Bits, negateReal, realFromBits, realToBits } from "../../../dex/bits.ts";
import type { Action, Condition } from "../../../dex/opcodes.ts";
import { isWhole } from "../graph/numbers.ts";

/** Absent if the action would throw, or is one that is left to run. */
export function evaluate(action: Action, [left, right]: readonly Bits[]): Bits | undefined {
  if (action.kind === "unary") return evaluateUnary(action, left);
  if (action.kind === "compare") {
    const [a, b] = action.type === "long" ? [left, right] : [realFromBits(left), realFromBits(right)];
    return a < b ? -1 : a > b ? 1 : a === b ? 0 : action.unordered;
  }
  if (action.kind !== "binary") return undefined;
  const { operator, type } = action;
  if (!isWhole(type)) return realToBits(operateOnReals(operator, realFromBits(left), realFromBits(right)), type);
  return dividesByZero(operator, right) ? undefined : operateOnWholes(operator, type, left, right);
}

/** Narrowing to a byte, char or short is left, as D8 leaves it; so is any conversion that rounds twice or saturates. */
function evaluateUnary({ operator, from, to }: Action & { kind: "unary" }, bits: Bits): Bits | undefined {
  if (operator !== "neg" && operator !== "not" && operator !== "convert") return undefined;
  if (isWhole(from)) {
    const whole = operator === "neg" ? -BigInt(bits) : operator === "not" ? ~BigInt(bits) : BigInt(bits);
    if (isWhole(to)) return wrapWhole(whole, to);
    return Number.isSafeInteger(Number(whole)) ? realToBits(Number(whole), to) : undefined;
  }
  const real = operator === "neg" ? negateReal(realFromBits(bits)) : realFromBits(bits);
  if (!isWhole(to)) return realToBits(real, to);
  return Math.abs(real) < 2 ** (to === "int" ? 31 : 63) ? wrapWhole(BigInt(Math.trunc(real)), to) : undefined;
}

const CONDITIONS: Readonly<Record<Condition, (a: Bits, b: Bits) => boolean>> = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  ge: (a, b) => a >= b,
  gt: (a, b) => a > b,
  le: (a, b) => a <= b,
};

export const holds = (condition: Condition, left: Bits, right: Bits): boolean => CONDITIONS[condition](left, right);
