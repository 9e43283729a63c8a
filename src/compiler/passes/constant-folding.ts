import type { ValueType } from "../../dex/descriptors.ts";
import type { Graph, Node } from "../graph/graph.ts";
import { evaluateBinary, evaluateOrder, evaluateUnary } from "./evaluate.ts";

/** Computes operations whose inputs are all constants. Branches on them are left to dead code elimination. */
export function foldConstants(graph: Graph): void {
  for (const node of graph.nodes) {
    const value = fold(node);
    if (value !== undefined) node.replaceWith(graph.arena.constant(node.type as ValueType, value));
  }
  graph.tidy();
}

function fold({ op, type, inputs }: Node): number | bigint | undefined {
  if (!inputs.every((input) => input.is("const") && input.type !== "ref")) return undefined;
  // An array of numbers would lose the bits of a NaN.
  const a = inputs[0]?.constant as number | bigint;
  const b = inputs[1]?.constant as number | bigint;
  switch (op.kind) {
    case "unary":
      return evaluateUnary(op.operator, type as ValueType, a);
    case "binary":
      return evaluateBinary(op.operator, type as ValueType, a, b);
    case "compare":
      return evaluateOrder(a, b, op.unordered);
    case "zero-check":
      return a || undefined;
    default:
      return undefined;
  }
}
