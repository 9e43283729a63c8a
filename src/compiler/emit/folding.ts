// Which values need no variable, since their expression can be written where their one user reads them.
//
// That moves the expression down its block, so nothing on the way may write to memory or run other code.
import { stateOf } from "../graph/environment.ts";
import type { Graph, Node } from "../graph/graph.ts";
import type { OperationKind } from "../graph/operations.ts";
import { underlying } from "../graph/traits.ts";
import { makesNaN } from "./visible-bits.ts";

/** V8 parses an expression by recursion. */
const MOST_IN_A_ROW = 24;

const EXPRESSIONS = new Set<OperationKind>([
  "binary",
  "compare",
  "field-get",
  "array-get",
  "array-length",
  "test",
  "instance-of",
]);
/** An expression can move past these too. If one of them leaves the block, the value is not needed. */
const CHECKS = new Set<OperationKind>(["const", "bound", "null-check", "zero-check", "bounds-check", "check-cast"]);
/** An expression can be folded into these: their text has each operand only once, unless it is a long. */
const USERS = new Set<OperationKind>(["binary", "compare", "field-get", "array-length", "field-set", "if", "return"]);

const hasLong = (node: Node): boolean => node.type === "long" || node.inputs.some(({ type }) => type === "long");

function countUses(graph: Graph): Map<Node, number> {
  const uses = new Map<Node, number>();
  const count = (values: readonly Node[]): void => {
    for (let index = 0; index < values.length; index++) {
      const value = underlying(values[index]);
      if (EXPRESSIONS.has(value.kind)) uses.set(value, (uses.get(value) ?? 0) + 1);
    }
  };
  for (const phi of graph.phis) count(phi.inputs);
  for (const node of graph.nodes) {
    count(node.inputs);
    if (node.keepsState) count(stateOf(node));
  }
  return uses;
}

export function findFolded(graph: Graph, visibleBits: ReadonlySet<Node>): Set<Node> {
  const uses = countUses(graph);
  const folded = new Set<Node>();
  for (const { nodes } of graph.blocks) {
    let movable: Node[] = [];
    for (const node of nodes) {
      if (movable.length > 0 && USERS.has(node.kind) && !hasLong(node))
        for (const input of node.inputs) if (movable.includes(input)) folded.add(input);
      const isExpression = EXPRESSIONS.has(node.kind);
      if (movable.length === MOST_IN_A_ROW || !(isExpression || CHECKS.has(node.kind))) movable = [];
      else if (
        isExpression &&
        uses.get(node) === 1 &&
        node.type !== "long" &&
        !(visibleBits.has(node) && makesNaN(node))
      )
        movable.push(node);
    }
  }
  return folded;
}
