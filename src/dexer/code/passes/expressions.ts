// Common subexpressions: arithmetic, casts and type tests that a dominating node has done already.
import { canThrow } from "../../../dex/instructions.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { isCommutative } from "../graph/opcodes.ts";

const CANDIDATES = new Set(["binary", "unary", "compare", "instance-of", "check-cast"]);

/** Bounds the work on a switch whose cases all compute the same. */
const MOST_TRIED = 8;

export function shareExpressions(graph: DalvikGraph): boolean {
  const earlier = new Map<string, DalvikNode[]>();
  let hasChanged = false;
  graph.forEachNode((node) => {
    if (!CANDIDATES.has(node.kind) || (node.block.handlers.length > 0 && canThrow(node))) return;
    const key = keyOf(node);
    const candidates = earlier.get(key) ?? [];
    const equal = candidates
      .slice(-MOST_TRIED)
      .find(({ block }) => block === node.block || graph.flow.dominates(block, node.block));
    if (equal) node.replaceWith(equal);
    else if (candidates.push(node) === 1) earlier.set(key, candidates);
    hasChanged ||= equal !== undefined;
  });
  return hasChanged;
}

function keyOf({ opcode: { code, action }, inputs, operands }: DalvikNode): string {
  const names = inputs.map(({ id, literal }) => (literal === undefined ? `${id}` : `#${literal}`));
  if (action.kind === "binary" && isCommutative(action.operator)) names.sort();
  return `${code} ${names} ${operands.type}`;
}
