// Local rewrites: algebraic identities, and checks that the types already answer (ART's InstructionSimplifier).
import type { ValueType } from "../../dex/descriptors.ts";
import { type BinaryOperator, isShift } from "../../dex/opcodes.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Arena, Graph, Node, NodeByKind, NodeOf } from "../graph/graph.ts";
import { isInstanceOf, isSameType, NULL_TYPE } from "../graph/reference-type.ts";
import { isCommutative, underlying } from "../graph/traits.ts";
import { evaluateBinary, evaluateUnary, isIntegral } from "./evaluate.ts";

const MAX_FLOAT_EXPONENT = 126;

/** The right operand that leaves the left one as it is. */
const IDENTITIES: Partial<Record<BinaryOperator, bigint>> = {
  add: 0n,
  sub: 0n,
  or: 0n,
  xor: 0n,
  mul: 1n,
  div: 1n,
  and: -1n,
};

export function simplify(graph: Graph): void {
  graph.rewrite(simplifyNode);
}

/** Returns what can stand for the node. It may instead rewrite the node in place. */
function simplifyNode(given: Node, arena: Arena): Node | undefined {
  const node = given as NodeByKind;
  switch (node.kind) {
    case "null-check":
      return node.inputs[0].referenceType.nullable ? undefined : node.inputs[0];
    case "if":
      return fuseComparison(node);
    case "binary":
      return isIntegral(node.type) ? simplifyIntegral(node, arena) : multiplyByInverse(node, arena);
    case "unary":
      return undoneOperand(node);
    case "check-cast":
      return isNull(node.inputs[0]) ? node.inputs[0] : dropCast(node, node.op.klass);
    case "implements-check":
      return isInstanceOf(node.inputs[0].referenceType, node.op.declared.klass) ? node.inputs[0] : undefined;
    case "store-check":
      return alwaysFits(node.inputs[0], node.inputs[1]) ? node.inputs[0] : undefined;
    case "instance-of":
      return answerTypeTest(node.inputs[0], node.op.klass, arena);
    case "array-length": {
      const array = underlying(node.inputs[0]);
      return array.kind === "new-array" ? array.inputs[0] : undefined;
    }
    default:
      return undefined;
  }
}

const isNull = (value: Node): boolean => value.referenceType === NULL_TYPE;

function answerTypeTest(object: Node, klass: RuntimeClass, arena: Arena): Node | undefined {
  const answer = isNull(object) ? false : isInstanceOf(object.referenceType, klass);
  const dependsOnNull = answer === true && object.referenceType.nullable;
  return answer === undefined || dependsOnNull ? undefined : arena.constant("int", Number(answer));
}

/** Removes a cast that cannot fail. As in ART, its users keep the type that it had, so it may stay as a `bound`. */
function dropCast(cast: Node, klass: RuntimeClass): Node | undefined {
  const value = cast.inputs[0];
  if (!isInstanceOf(value.referenceType, klass)) return undefined;
  if (isSameType(value.referenceType, cast.referenceType)) return value;
  cast.become({ kind: "bound", klass, nonNull: false });
  return undefined;
}

function alwaysFits(value: Node, array: Node): boolean {
  if (isNull(value)) return true;
  const { klass, exact } = array.referenceType;
  if (exact && klass?.component && isInstanceOf(value.referenceType, klass.component)) return true;
  const source = underlying(value);
  return source.is("array-get") && underlying(source.inputs[0]) === underlying(array);
}

/** `if (compare(a, b) < 0)` becomes `if (a < b)`, which keeps the comparison's answer for NaN. */
function fuseComparison(node: NodeOf<"if">): undefined {
  const left = node.inputs[0];
  if (!left.is("compare") || node.inputs[1].constant !== 0) return;
  const { condition, counts } = node.op;
  node.become({ kind: "if", condition, unordered: left.op.unordered, counts }, left.inputs.slice());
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
  node.become({ kind: "binary", operator: "mul" }, [left, arena.constant(node.type as ValueType, 1 / constant)]);
}

function simplifyIntegral(node: NodeOf<"binary">, arena: Arena): Node | undefined {
  const { operator } = node.op;
  const type = node.type as ValueType;
  const { inputs } = node;
  if (inputs[0].kind === "const" && isCommutative(node)) inputs.reverse();
  const left = inputs[0];
  const right = inputs[1];
  if (left === right && (operator === "sub" || operator === "xor")) return arena.zero(type);
  if (left === right && (operator === "and" || operator === "or")) return left;
  if (operator === "sub" && left.is("binary") && left.op.operator === "add" && left.inputs.includes(right))
    return left.inputs[1 - left.inputs.indexOf(right)];
  if (!right.is("const")) return undefined;

  const constant = BigInt(right.constant as number | bigint);
  if (isShift(operator)) return (constant & (type === "long" ? 63n : 31n)) === 0n ? left : undefined;
  if (constant === IDENTITIES[operator]) return left;
  if (constant === 0n && (operator === "mul" || operator === "and")) return right;
  if (constant === -1n && operator === "or") return right;
  if ((constant === 1n || constant === -1n) && operator === "rem") return arena.zero(type);
  if (operator === "sub") {
    node.become({ kind: "binary", operator: "add" }, [
      left,
      arena.constant(type, evaluateUnary("neg", type, constant)),
    ]);
    return simplifyIntegral(node, arena);
  }
  if (constant === -1n && (operator === "mul" || operator === "div")) {
    node.become({ kind: "unary", operator: "neg" }, [left]);
  } else if (operator === "mul" && constant > 0n && (constant & (constant - 1n)) === 0n) {
    node.become({ kind: "binary", operator: "shl" }, [left, arena.constant("int", constant.toString(2).length - 1)]);
  } else if (isCommutative(node) && left.is("binary") && left.op.operator === operator && left.inputs[1].is("const")) {
    const [first, second] = [left.inputs[1], right].map((input) => input.constant as number | bigint);
    node.inputs = [left.inputs[0], arena.constant(type, evaluateBinary(operator, type, first, second) ?? 0)];
  }
  return undefined;
}
