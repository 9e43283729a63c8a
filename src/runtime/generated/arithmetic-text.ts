// Arithmetic as JavaScript expressions. A value is a list of words: two for a long, low then high, and else one.

import { negateReal } from "../../dex/bits.ts";
import type { BinaryOperator, Condition, UnaryOperator } from "../../dex/opcodes.ts";
import * as arithmetic from "../arithmetic.ts";
import { NARROWED_BY, narrowSource } from "../narrow-types.ts";
import type { Stack } from "../stack.ts";
import type { FunctionText } from "./function-text.ts";

type Words = readonly string[];
type Operator = Exclude<BinaryOperator, "rsub">;
type Helper = Exclude<keyof typeof arithmetic, "arithmeticCost">;

// biome-ignore format: a table
const SYMBOLS = { add: "+", sub: "-", mul: "*", div: "/", rem: "%", and: "&", or: "|", xor: "^", shl: "<<", shr: ">>", ushr: ">>>" };
// biome-ignore format: a table
export const RELATIONS: Readonly<Record<Condition, string>> = { eq: "===", ne: "!==", lt: "<", ge: ">=", gt: ">", le: "<=" };
const GIVE_INTS = new Set<Operator>(["and", "or", "xor", "shl", "shr"]);
const LONG_SHIFTS = { shl: "shiftLongLeft", shr: "shiftLongRight", ushr: "shiftLongRightUnsigned" } as const;
const HELPERS: Readonly<Record<Helper, unknown>> = { ...arithmetic };

/** A statement that makes a NaN the canonical one. The name NaN is a global, and would make V8 box the result. */
export const canonicalizing = (variable: string): string => `if (${variable} !== ${variable}) ${variable} = 0 / 0;`;

export class ArithmeticText {
  constructor(
    private readonly text: FunctionText,
    private readonly stack: Stack,
  ) {}

  /** Where a call has left the high half of its long result. */
  get resultHigh(): string {
    return `${this.text.bind(this.stack, "stack")}.resultHigh`;
  }

  /** For an int, a float or a double. */
  binary(operator: Operator, type: string, a: string, b: string): string {
    const plain = `${a} ${SYMBOLS[operator]} ${b}`;
    if (type === "double") return plain;
    if (type === "float") return `Math.fround(${plain})`;
    if (operator === "mul") return `Math.imul(${a}, ${b})`;
    return GIVE_INTS.has(operator) ? plain : `${plain} | 0`;
  }

  /** The high half may read `low`, the variable that has just received the low half. */
  longBinary(operator: Operator, [a, ah]: Words, [b, bh]: Words, low: string, constantCount?: number): string[] {
    switch (operator) {
      case "add":
        return [`${a} + ${b} | 0`, `${ah} + ${bh} + ((${a} & ${b} | (${a} | ${b}) & ~${low}) >>> 31) | 0`];
      case "sub":
        return [`${a} - ${b} | 0`, `${ah} - ${bh} - ((~${a} & ${b} | (~${a} | ${b}) & ${low}) >>> 31) | 0`];
      case "mul":
        return [`Math.imul(${a}, ${b})`, this.helper("productHigh", a, ah, b, bh)];
      case "div":
      case "rem":
        return this.longHelper("divideLongs", a, ah, b, bh, `${operator === "rem"}`);
      case "shl":
      case "shr":
      case "ushr":
        if (constantCount !== undefined) return shiftByConstant(operator, a, ah, constantCount & 63);
        return this.longHelper(LONG_SHIFTS[operator], a, ah, b);
      default:
        return [`${a} ${SYMBOLS[operator]} ${b}`, `${ah} ${SYMBOLS[operator]} ${bh}`];
    }
  }

  /** Without `keepsBits`, negating a NaN may give any NaN. */
  unary(operator: UnaryOperator, from: string, to: string, [a, ah]: Words, keepsBits: boolean): string[] {
    switch (operator) {
      case "neg":
        if (to === "long") return [`0 - ${a} | 0`, `~${ah} + (${a} === 0 ? 1 : 0) | 0`];
        if (to === "int") return [`0 - ${a} | 0`];
        return [keepsBits ? `${a} === ${a} ? -${a} : ${this.text.bind(negateReal, "negate")}(${a})` : `-${a}`];
      case "not":
        return to === "long" ? [`~${a}`, `~${ah}`] : [`~${a}`];
      case "convert":
        return this.conversion(from, to, a, ah);
      default:
        return [narrowSource(NARROWED_BY[operator] ?? "I", a)];
    }
  }

  /** `words` are those of both operands. */
  comparison(type: string, words: Words, unordered: number): string {
    return type === "long"
      ? this.helper("compareLongs", ...words)
      : this.helper("compareFloats", ...words, `${unordered}`);
  }

  private conversion(from: string, to: string, a: string, ah: string): string[] {
    if (from === "long")
      return [to === "int" ? a : this.helper(to === "float" ? "longToFloat" : "longToDouble", a, ah)];
    if (to === "long") return from === "int" ? [a, `${a} >> 31`] : this.longHelper("doubleToLong", a);
    if (to === "int") return [this.helper("doubleToInt", a)];
    return [to === "float" ? `Math.fround(${a})` : a];
  }

  private helper(name: Helper, ...args: string[]): string {
    return `${this.text.bind(HELPERS[name], name)}(${args.join(", ")})`;
  }

  private longHelper(name: Helper, ...args: string[]): string[] {
    return [this.helper(name, this.text.bind(this.stack, "stack"), ...args), this.resultHigh];
  }
}

function shiftByConstant(operator: keyof typeof LONG_SHIFTS, low: string, high: string, count: number): string[] {
  if (count === 0) return [low, high];
  if (operator === "shl") {
    return count < 32
      ? [`${low} << ${count}`, `${high} << ${count} | ${low} >>> ${32 - count}`]
      : ["0", `${low} << ${count - 32}`];
  }
  const shifted = `${high} ${SYMBOLS[operator]} ${count & 31} | 0`;
  if (count < 32) return [`${low} >>> ${count} | ${high} << ${32 - count}`, shifted];
  return [shifted, operator === "shr" ? `${high} >> 31` : "0"];
}
