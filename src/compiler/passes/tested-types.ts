// What a branch shows of an object once inlining has put the type test into the same graph (ART's
// BoundTypeForClassCheck and BoundTypeForIfInstanceOf).
import type { ClassMirror } from "../../runtime/values.ts";
import type { Block, Graph, Node } from "../graph/graph.ts";
import type { OperationOf } from "../graph/operations.ts";
import { CLASS_LOAD } from "../intrinsics/intrinsics.ts";

/** Whether a value is an object's class, or says if the object is an instance of one. */
export const tellsType = (value: Node): boolean =>
  value.is("instance-of") || (value.is("invoke") && value.op.intrinsic === CLASS_LOAD);

/** Refines the object below each branch on `told`, a value that tells its type. For a tidy graph. */
export function boundTestedTypes(graph: Graph, told: Node): void {
  for (const { op, inputs, block } of graph.nodesOf("if")) {
    if (!block || !inputs.includes(told) || (op.condition !== "eq" && op.condition !== "ne")) continue;
    const { constant } = inputs[1 - inputs.indexOf(told)];
    const [ifEqual, ifDifferent] = op.condition === "eq" ? block.successors : block.successors.toReversed();
    const [object] = told.inputs;
    if (told.is("instance-of")) {
      if (constant === 0)
        boundBelow(graph, ifDifferent, object, { kind: "bound", klass: told.op.klass, nonNull: true });
    } else {
      const klass = (constant as ClassMirror | null | undefined)?.reflected;
      if (klass) boundBelow(graph, ifEqual, object, { kind: "bound", klass, nonNull: true, exact: true });
    }
  }
}

function boundBelow(graph: Graph, way: Block, object: Node, op: OperationOf<"bound">): void {
  if (object.is("const") || object.referenceType.exact) return;
  const names = object.is("null-check") ? [object, object.inputs[0]] : [object];
  const bound = graph.arena.node(op, "ref", [object]);
  const flow = graph.analyze();
  for (const block of graph.blocks.filter((below) => flow.dominates(way, below))) {
    for (const user of block === way ? block.nodes : [...block.phis, ...block.nodes])
      user.inputs = user.inputs.map((input) => (names.includes(input) ? bound : input));
  }
  way.insertBefore(way.nodes[0], bound);
}
