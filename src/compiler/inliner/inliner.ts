// The inliner visits a graph's calls in reverse post-order. Each callee is built, folded, inlined into and checked
// as a graph of its own, and only then spliced in.

import { walkDepthFirst } from "../../flow/order.ts";
import type { CallDecision } from "../../model/decisions.ts";
import type { Compilation } from "../compilation.ts";
import type { Block, Graph, Node } from "../graph/graph.ts";
import { sizeOf } from "../graph/measures.ts";
import { isSameType } from "../graph/reference-type.ts";
import { runPass, TYPE_PROPAGATION } from "../passes/pass.ts";
import { boundTestedTypes, tellsType } from "../passes/tested-types.ts";
import { seeThroughNullCheck } from "../passes/type-propagation.ts";
import { CallInliner } from "./call-inliner.ts";
import { Scope } from "./scope.ts";

export function inline(graph: Graph, compilation: Compilation): void {
  if (compilation.options.policy.inlineMaxCodeUnits > 0) {
    const scope = new Scope(compilation, graph, sizeOf(graph), true);
    compilation.decisions = inlineCalls(scope);
    compilation.inlined = scope.inlined;
  }
  // No guard can come to these calls now, so their registers need not stay alive.
  for (const call of graph.nodesOf("invoke")) call.keepsState = false;
  if (compilation.assumptions.size === 0) for (const state of graph.nodesOf("loop-state")) state.isRemoved = true;
  graph.tidy();
}

function inlineCalls(scope: Scope): CallDecision[] {
  const { graph, compilation } = scope;
  const decisions: CallDecision[] = [];
  const typeTellers: Node[] = [];
  const propagate = (): void => {
    graph.tidy();
    for (const told of typeTellers.splice(0)) boundTestedTypes(graph, told);
    runPass(TYPE_PROPAGATION, graph, compilation);
  };
  let propagatesAtEnd = false;
  for (const node of visitingOrder(graph)) {
    if (node.is("invoke")) {
      if (node.inputs.length > 0) seeThroughNullCheck(node.inputs[0]);
      const made = new CallInliner(scope, node, inlineCalls).run();
      decisions.push(...made);
      const [{ outcome, cache }] = made;
      if (outcome !== "inlined") continue;
      const result = node.current;
      if (tellsType(result)) typeTellers.push(result);
      // What the callee returns may make a later receiver exact. After an inline from a cache, ART looks only at the end.
      if (cache) propagatesAtEnd = true;
      else if (tellsType(result) || !isSameType(result.referenceType, node.referenceType)) propagate();
    } else if (node.is("unresolved") && node.op.source.method) {
      const { path, caller, callee } = scope.siteOf(node.op.source.pc, node.op.source.method);
      decisions.push({ path, caller, callee, outcome: "kept", reason: "unresolved", targets: [] });
    }
  }
  if (propagatesAtEnd) propagate();
  graph.tidy();
  return decisions;
}

/** ART's reverse post-order: a block comes once all that leads to it has, and the way of a taken branch comes first. */
function visitingOrder(graph: Graph): Node[] {
  const unseen = graph.blocks.map(({ rank, predecessors }) => predecessors.filter((from) => from.rank < rank).length);
  const order: Node[] = [];
  const isReady = (block: Block): boolean => {
    const arrives = block === graph.entry || --unseen[block.rank] === 0;
    if (arrives) for (const node of block.nodes) order.push(node);
    return arrives;
  };
  const forward = ({ rank, successors }: Block): Block[] => successors.filter((to) => to.rank > rank);
  walkDepthFirst(graph.entry, forward, isReady, () => {});
  return order;
}
