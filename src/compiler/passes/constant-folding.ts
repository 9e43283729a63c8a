import type { ValueType } from "../../dex/descriptors.ts";
import type { Arena, Graph, Node, NodeByKind } from "../graph/graph.ts";
import { evaluateBinary, evaluateOrder, evaluateUnary } from "./evaluate.ts";

/** Computes operations whose inputs are all constants. Branches on them are left to dead code elimination. */
export function foldConstants(graph: Graph): void {
  graph.rewrite(foldNode);
}

const isNumber = ({ kind, type }: Node): boolean => kind === "const" && type !== "ref";

function foldNode(node: Node, arena: Arena): Node | undefined {
  if (node.type === "void" || node.type === "ref" || !node.inputs.every(isNumber)) return undefined;
  const value = evaluate(node as NodeByKind);
  return value === undefined ? undefined : arena.constant(node.type, value);
}

function evaluate(node: NodeByKind): number | bigint | undefined {
  // The operands are not gathered in an array, since V8 may change the bits of a NaN in an array of numbers.
  const operand = (index: number): number | bigint => node.inputs[index].constant as number | bigint;
  switch (node.kind) {
    case "unary":
      return evaluateUnary(node.op.operator, node.type as ValueType, operand(0));
    case "binary":
      return evaluateBinary(node.op.operator, node.type as ValueType, operand(0), operand(1));
    case "compare":
      return evaluateOrder(operand(0), operand(1), node.op.unordered);
    case "zero-check":
      return operand(0) || undefined;
    default:
      return undefined;
  }
}
