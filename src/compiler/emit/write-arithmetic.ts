// Arithmetic and comparisons as JavaScript. A long is computed on its two halves.

import { negateReal } from "../../dex/bits.ts";
import { type Condition, NEGATED } from "../../dex/opcodes.ts";
import * as arithmetic from "../../runtime/arithmetic.ts";
import { NARROWED_BY, narrowSource } from "../../runtime/narrow-types.ts";
import type { Node, NodeOf } from "../graph/graph.ts";
import type { Comparison } from "../graph/operations.ts";
import { holds } from "../passes/evaluate.ts";
import type { FunctionWriter } from "./function-writer.ts";
import type { Source } from "./source.ts";

// biome-ignore format: a table
const SYMBOLS = { add: "+", sub: "-", mul: "*", div: "/", rem: "%", and: "&", or: "|", xor: "^", shl: "<<", shr: ">>", ushr: ">>>" };
const RELATIONS: Readonly<Record<Condition, string>> = { eq: "===", ne: "!==", lt: "<", ge: ">=", gt: ">", le: "<=" };
const LONG_SHIFTS = { shl: "shiftLongLeft", shr: "shiftLongRight", ushr: "shiftLongRightUnsigned" } as const;

type Helper = Exclude<keyof typeof arithmetic, "arithmeticCost">;

const HELPERS: Readonly<Record<Helper, unknown>> = { ...arithmetic };

const helper = (source: Source, name: Helper, ...args: string[]): string =>
  `${source.bind(HELPERS[name], name)}(${args.join(", ")})`;

/** The two words of a helper that returns a long. */
function longHelper(writer: FunctionWriter, name: Helper, ...args: string[]): string[] {
  return [helper(writer.source, name, writer.source.bind(writer.vm.stack, "stack"), ...args), writer.resultHigh];
}

export function binaryWords(writer: FunctionWriter, node: NodeOf<"binary">): string[] {
  if (node.type === "long") return longBinaryWords(writer, node);
  const { operator } = node.op;
  const [a, b] = node.inputs.map((input) => writer.source.word(input));
  const plain = `${a} ${SYMBOLS[operator]} ${b}`;
  if (node.type === "double") return [plain];
  if (node.type === "float") return [`Math.fround(${plain})`];
  if (operator === "mul") return [`Math.imul(${a}, ${b})`];
  return [["and", "or", "xor", "shl", "shr"].includes(operator) ? plain : `${plain} | 0`];
}

function longBinaryWords(writer: FunctionWriter, node: NodeOf<"binary">): string[] {
  const { source } = writer;
  const { operator } = node.op;
  const [[a, ah], [b, bh]] = node.inputs.map((input) => source.words(input));
  const low = source.word(node);
  switch (operator) {
    case "add":
      return [`${a} + ${b} | 0`, `${ah} + ${bh} + ((${a} & ${b} | (${a} | ${b}) & ~${low}) >>> 31) | 0`];
    case "sub":
      return [`${a} - ${b} | 0`, `${ah} - ${bh} - ((~${a} & ${b} | (~${a} | ${b}) & ${low}) >>> 31) | 0`];
    case "mul":
      return [`Math.imul(${a}, ${b})`, helper(source, "productHigh", a, ah, b, bh)];
    case "div":
    case "rem":
      return longHelper(writer, "divideLongs", a, ah, b, bh, `${operator === "rem"}`);
    case "shl":
    case "shr":
    case "ushr": {
      const count = node.inputs[1].constant;
      if (typeof count === "number") return shiftByConstant(operator, a, ah, count & 63);
      return longHelper(writer, LONG_SHIFTS[operator], a, ah, b);
    }
    default:
      return [`${a} ${SYMBOLS[operator]} ${b}`, `${ah} ${SYMBOLS[operator]} ${bh}`];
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

export function unaryWords(writer: FunctionWriter, node: NodeOf<"unary">): string[] {
  const [a, ah] = writer.source.words(node.inputs[0]);
  switch (node.op.operator) {
    case "neg":
      if (node.type === "long") return [`0 - ${a} | 0`, `~${ah} + (${a} === 0 ? 1 : 0) | 0`];
      if (node.type === "int") return [`0 - ${a} | 0`];
      if (!writer.visibleBits.has(node)) return [`-${a}`];
      return [`${a} === ${a} ? -${a} : ${writer.source.bind(negateReal, "negate")}(${a})`];
    case "not":
      return [`~${a}`, `~${ah}`];
    case "convert":
      return conversionWords(writer, node.inputs[0].type, node.type, a, ah);
    default:
      return [narrowSource(NARROWED_BY[node.op.operator] ?? "I", a)];
  }
}

function conversionWords(writer: FunctionWriter, from: string, to: string, a: string, ah: string): string[] {
  const { source } = writer;
  if (from === "long")
    return [to === "int" ? a : helper(source, to === "float" ? "longToFloat" : "longToDouble", a, ah)];
  if (to === "long") return from === "int" ? [a, `${a} >> 31`] : longHelper(writer, "doubleToLong", a);
  if (to === "int") return [helper(source, "doubleToInt", a)];
  return [to === "float" ? `Math.fround(${a})` : a];
}

export function compareWord(source: Source, { op, inputs }: NodeOf<"compare">): string {
  const words = inputs.flatMap((input) => source.words(input));
  return inputs[0].type === "long"
    ? helper(source, "compareLongs", ...words)
    : helper(source, "compareFloats", ...words, `${op.unordered}`);
}

export function conditionText(source: Source, comparison: Comparison, [left, right]: readonly Node[]): string {
  const { condition, unordered } = comparison;
  const [[a, ah], [b, bh]] = [source.words(left), source.words(right)];
  const relation = RELATIONS[condition];
  if (left.type === "long") {
    if (condition === "eq" || condition === "ne") return `(${a} ^ ${b} | ${ah} ^ ${bh}) ${relation} 0`;
    return `(${ah} === ${bh} ? ${a} >>> 0 ${relation} ${b} >>> 0 : ${ah} ${relation} ${bh})`;
  }
  // JavaScript's relations are all false for NaN, so one that must be true is written as the opposite's negation.
  const holdsForNaN = (left.type === "float" || left.type === "double") && holds(comparison, unordered);
  return holdsForNaN ? `!(${a} ${RELATIONS[NEGATED[condition]]} ${b})` : `${a} ${relation} ${b}`;
}
