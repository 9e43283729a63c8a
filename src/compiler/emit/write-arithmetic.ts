// Arithmetic and comparisons as JavaScript.

import { NEGATED } from "../../dex/opcodes.ts";
import { RELATIONS } from "../../runtime/generated/arithmetic-text.ts";
import type { Node } from "../graph/graph.ts";
import type { Comparison } from "../graph/operations.ts";
import { holds } from "../passes/evaluate.ts";
import type { NodeWriters } from "./node-writers.ts";
import type { Source } from "./source.ts";

export const ARITHMETIC_WRITERS = {
  unary: ({ source, arithmetic, visibleBits }, node, words) => {
    const result = arithmetic.unary(node.op.operator, node.inputs[0].type, node.type, words, visibleBits.has(node));
    source.assign(node, result[0], result[1]);
  },
  binary: ({ source, arithmetic }, node, words) => {
    const { operator } = node.op;
    if (node.type !== "long") {
      source.assign(node, arithmetic.binary(operator, node.type, words[0], words[1]));
      return;
    }
    const { constant } = node.inputs[1];
    const count = typeof constant === "number" ? constant : undefined;
    const result = arithmetic.longBinary(operator, words, words.slice(2), source.word(node), count);
    source.assign(node, result[0], result[1]);
  },
  compare: ({ source, arithmetic }, node, words) =>
    source.assign(node, arithmetic.comparison(node.inputs[0].type, words, node.op.unordered)),
} satisfies Partial<NodeWriters>;

export function conditionText(source: Source, comparison: Comparison, inputs: readonly Node[]): string {
  const left = inputs[0];
  const { condition, unordered } = comparison;
  const a = source.word(left);
  const b = source.word(inputs[1]);
  const relation = RELATIONS[condition];
  if (left.type === "long") {
    const [ah, bh] = inputs.map((input) => source.words(input)[1]);
    if (condition === "eq" || condition === "ne") return `(${a} ^ ${b} | ${ah} ^ ${bh}) ${relation} 0`;
    return `(${ah} === ${bh} ? ${a} >>> 0 ${relation} ${b} >>> 0 : ${ah} ${relation} ${bh})`;
  }
  // JavaScript's relations are all false for NaN, so one that must be true is written as the opposite's negation.
  const holdsForNaN = (left.type === "float" || left.type === "double") && holds(comparison, unordered);
  return holdsForNaN ? `!(${a} ${RELATIONS[NEGATED[condition]]} ${b})` : `${a} ${relation} ${b}`;
}
