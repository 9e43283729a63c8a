// Identities of ints and longs, such as `x * 1` and `x + 1 + 2`.
import { operateOnWholes } from "../../../dex/arithmetic.ts";
import type { Bits } from "../../../dex/bits.ts";
import { type BinaryOperator, isShift } from "../../../dex/opcodes.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { isWhole } from "../graph/numbers.ts";
import { isCommutative, opcodeNamed } from "../graph/opcodes.ts";

/** An operation on one value and one constant. It is `rsub` if the value is taken from the constant. */
interface Term {
  readonly operator: BinaryOperator;
  readonly type: "int" | "long";
  readonly value: DalvikNode;
  readonly constant: Bits;
}

// biome-ignore format: a row reads better than a column
const IDENTITIES: Partial<Record<BinaryOperator, number>> = {
  add: 0, sub: 0, mul: 1, div: 1, and: -1, or: 0, xor: 0, shl: 0, shr: 0, ushr: 0,
};
const ABSORBERS: Partial<Record<BinaryOperator, number>> = { mul: 0, and: 0, or: -1 };

export function simplifyArithmetic(graph: DalvikGraph): boolean {
  let hasChanged = false;
  graph.forEachNode((node) => {
    const outer = termOf(node);
    if (!outer) return;
    const inner = termOf(outer.value);
    const term = (inner && combine(inner, outer)) ?? outer;
    const { operator, value, constant } = term;
    if (Number(constant) === IDENTITIES[operator]) node.replaceWith(value);
    else if (Number(constant) === ABSORBERS[operator])
      node.replaceWith(graph.insertConstant(node, node.type, constant));
    else if (term !== outer) rewrite(graph, node, term);
    hasChanged ||= node.isRemoved;
  });
  return hasChanged;
}

function termOf({ opcode: { action }, inputs: [left, right] }: DalvikNode): Term | undefined {
  if (action.kind !== "binary" || !isWhole(action.type)) return undefined;
  const { operator, type } = action;
  if (right.literal !== undefined) return { operator, type, value: left, constant: right.literal };
  if (left.literal === undefined || !(operator === "sub" || isCommutative(operator))) return undefined;
  return { operator: operator === "sub" ? "rsub" : operator, type, value: right, constant: left.literal };
}

function combine(inner: Term, { operator, type, constant }: Term): Term | undefined {
  const using = (how: BinaryOperator): Term => ({
    ...inner,
    constant: operateOnWholes(how, type, inner.constant, constant),
  });
  if (operator === "add" || operator === "sub") {
    if (inner.operator === "sub") return using(operator === "add" ? "sub" : "add");
    return inner.operator === "add" || inner.operator === "rsub" ? using(operator) : undefined;
  }
  if (operator !== inner.operator) return undefined;
  if (isCommutative(operator)) return using(operator);
  if (!isShift(operator)) return undefined;
  // A shift uses only the low bits of its distance, so two shifts merge only if their sum fits in those bits.
  const mask = type === "int" ? 31 : 63;
  const distance = (Number(inner.constant) & mask) + (Number(constant) & mask);
  return distance <= mask ? { ...inner, constant: distance } : undefined;
}

function rewrite(graph: DalvikGraph, node: DalvikNode, { operator, type, value, constant }: Term): void {
  const literal = graph.insertConstant(node, typeof constant === "bigint" ? "J" : "I", constant);
  if (operator === "rsub") node.become(opcodeNamed(`sub-${type}`), [literal, value]);
  else node.become(opcodeNamed(`${operator}-${type}`), [value, literal]);
}
