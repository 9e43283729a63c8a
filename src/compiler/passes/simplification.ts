// Local rewrites: algebraic identities, and checks that the types already answer (ART's InstructionSimplifier).
import type { ValueType } from "../../dex/descriptors.ts";
import { isShift } from "../../dex/opcodes.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Arena, Graph, Node, NodeOf } from "../graph/graph.ts";
import { isInstanceOf, isSameType, NULL_TYPE } from "../graph/reference-type.ts";
import { isCommutative, underlying } from "../graph/traits.ts";
import { evaluateBinary, evaluateUnary, isIntegral } from "./evaluate.ts";

const MAX_FLOAT_EXPONENT = 126;

export function simplify(graph: Graph): void {
  for (const node of graph.nodes) {
    const simpler = simplifyNode(node, graph.arena);
    if (simpler) node.replaceWith(simpler);
  }
  graph.tidy();
}

/** Returns what can stand for the node. It may instead rewrite the node in place. */
function simplifyNode(node: Node, arena: Arena): Node | undefined {
  if (node.is("binary")) return isIntegral(node.type) ? simplifyIntegral(node, arena) : multiplyByInverse(node, arena);
  if (node.is("unary")) return undoneOperand(node);
  if (node.is("if")) fuseComparison(node);
  const { op, inputs } = node;
  const [value] = inputs;
  const isNull = value?.referenceType === NULL_TYPE;
  switch (op.kind) {
    case "null-check":
      return value.referenceType.nullable ? undefined : value;
    case "check-cast":
      return isNull ? value : dropCast(node, op.klass);
    case "implements-check":
      return isInstanceOf(value.referenceType, op.declared.klass) ? value : undefined;
    case "store-check":
      return isNull || alwaysFits(value, inputs[1]) ? value : undefined;
    case "instance-of": {
      const answer = isNull ? false : isInstanceOf(value.referenceType, op.klass);
      const dependsOnNull = answer === true && value.referenceType.nullable;
      return answer === undefined || dependsOnNull ? undefined : arena.constant("int", Number(answer));
    }
    case "array-length":
      return underlying(value).is("new-array") ? underlying(value).inputs[0] : undefined;
    default:
      return undefined;
  }
}

/** The test of a needless cast goes. As in ART, its users go on seeing the type that it was last given. */
function dropCast(cast: Node, klass: RuntimeClass): Node | undefined {
  const [value] = cast.inputs;
  if (!isInstanceOf(value.referenceType, klass)) return undefined;
  if (isSameType(value.referenceType, cast.referenceType)) return value;
  cast.op = { kind: "bound", klass, nonNull: false };
  return undefined;
}

function alwaysFits(value: Node, array: Node): boolean {
  const { klass, exact } = array.referenceType;
  if (exact && klass?.component && isInstanceOf(value.referenceType, klass.component)) return true;
  const source = underlying(value);
  return source.is("array-get") && underlying(source.inputs[0]) === underlying(array);
}

/** `if (compare(a, b) < 0)` becomes `if (a < b)`, which keeps the comparison's answer for NaN. */
function fuseComparison(node: NodeOf<"if">): void {
  const [left, right] = node.inputs;
  if (!left.is("compare") || right.constant !== 0) return;
  node.op = { ...node.op, unordered: left.op.unordered };
  node.inputs = [...left.inputs];
}

function undoneOperand({ op, type, inputs: [inner] }: NodeOf<"unary">): Node | undefined {
  if (!inner.is("unary") || inner.op.operator !== op.operator) return undefined;
  const [original] = inner.inputs;
  if (op.operator === "neg" || op.operator === "not") return original;
  if (op.operator !== "convert") return inner;
  const wasWidened =
    inner.type === "double" ? original.type !== "long" : inner.type === "long" && original.type === "int";
  return wasWidened && original.type === type ? original : undefined;
}

/** Dividing by a power of two is multiplying by its inverse, to the last bit, if the type holds that inverse. */
function multiplyByInverse(node: NodeOf<"binary">, arena: Arena): undefined {
  const [left, { constant }] = node.inputs;
  if (node.op.operator !== "div" || typeof constant !== "number") return;
  const exponent = Math.round(Math.log2(Math.abs(constant)));
  if (Math.abs(exponent) > MAX_FLOAT_EXPONENT || Math.abs(constant) !== 2 ** exponent) return;
  node.op = { kind: "binary", operator: "mul" };
  node.inputs = [left, arena.constant(node.type as ValueType, 1 / constant)];
}

function simplifyIntegral(node: NodeOf<"binary">, arena: Arena): Node | undefined {
  const { operator } = node.op;
  const type = node.type as ValueType;
  if (isCommutative(node) && node.inputs[0].is("const")) node.inputs.reverse();
  const [left, right] = node.inputs;
  if (left === right && (operator === "sub" || operator === "xor")) return arena.zero(type);
  if (left === right && (operator === "and" || operator === "or")) return left;
  if (operator === "sub" && left.is("binary") && left.op.operator === "add" && left.inputs.includes(right))
    return left.inputs[1 - left.inputs.indexOf(right)];
  if (!right.is("const")) return undefined;

  const constant = BigInt(right.constant as number | bigint);
  if (isShift(operator)) return (constant & (type === "long" ? 63n : 31n)) === 0n ? left : undefined;
  const identity = { add: 0n, sub: 0n, or: 0n, xor: 0n, mul: 1n, div: 1n, and: -1n }[operator as string];
  if (constant === identity) return left;
  if (constant === 0n && (operator === "mul" || operator === "and")) return right;
  if (constant === -1n && operator === "or") return right;
  if ((constant === 1n || constant === -1n) && operator === "rem") return arena.zero(type);
  if (operator === "sub") {
    node.op = { kind: "binary", operator: "add" };
    node.inputs = [left, arena.constant(type, evaluateUnary("neg", type, constant))];
    return simplifyIntegral(node, arena);
  }
  if (constant === -1n && (operator === "mul" || operator === "div")) {
    (node as Node).op = { kind: "unary", operator: "neg" };
    node.inputs = [left];
  } else if (operator === "mul" && constant > 0n && (constant & (constant - 1n)) === 0n) {
    node.op = { kind: "binary", operator: "shl" };
    node.inputs = [left, arena.constant("int", constant.toString(2).length - 1)];
  } else if (isCommutative(node) && left.is("binary") && left.op.operator === operator && left.inputs[1].is("const")) {
    const [first, second] = [left.inputs[1], right].map((input) => input.constant as number | bigint);
    node.inputs = [left.inputs[0], arena.constant(type, evaluateBinary(operator, type, first, second) ?? 0)];
  }
  return undefined;
}
