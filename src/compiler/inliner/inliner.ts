// The inliner visits a graph's calls in reverse post-order. Each callee is built, folded, inlined into and checked
// as a graph of its own, and only then spliced in.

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
  if (!compilation.mayDeoptimize) return;
  // No more guards will be put at these calls, so their registers need not stay alive.
  for (const call of graph.nodesOf("invoke")) call.keepsState = false;
  if (compilation.assumptions.size === 0) for (const state of graph.nodesOf("loop-state")) state.isRemoved = true;
  graph.dropRemoved();
}

const mayBeCall = ({ kind }: Node): boolean => kind === "invoke" || kind === "unresolved";

function inlineCalls(scope: Scope): CallDecision[] {
  const { graph, compilation } = scope;
  const decisions: CallDecision[] = [];
  if (!graph.has(mayBeCall)) return decisions;
  const typeTellers: Node[] = [];
  const propagate = (): void => {
    graph.tidy();
    for (const told of typeTellers.splice(0)) boundTestedTypes(graph, told);
    runPass(TYPE_PROPAGATION, graph, compilation);
  };
  let propagatesAtEnd = false;
  const calls = callsInOrder(graph);
  for (let index = 0; index < calls.length; index++) {
    const node = calls[index];
    if (node.is("invoke")) {
      if (node.inputs.length > 0) seeThroughNullCheck(node.inputs[0]);
      const { outcome, cache } = new CallInliner(scope, node, inlineCalls).run(decisions);
      if (outcome !== "inlined") continue;
      const result = node.current;
      if (tellsType(result)) typeTellers.push(result);
      // What the callee returns may make a later receiver exact, so types are propagated again. After inlining from a
      // cache, ART does that only once all calls have been visited.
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
function callsInOrder({ blocks, entry }: Graph): Node[] {
  /** By rank: how many of the block's forward edges the walk has taken. */
  const arrivals = new Array<number>(blocks.length).fill(0);
  const calls: Node[] = [];
  /** The targets of the edges still to take. The next is last. */
  const pending = [entry];
  for (let block = pending.pop(); block; block = pending.pop()) {
    const { nodes, successors, predecessors, rank } = block;
    if (predecessors.length > 1 && ++arrivals[rank] < forwardEdgesInto(block)) continue;
    for (let index = 0; index < nodes.length; index++) if (mayBeCall(nodes[index])) calls.push(nodes[index]);
    for (let way = successors.length - 1; way >= 0; way--)
      if (successors[way].rank > rank) pending.push(successors[way]);
  }
  return calls;
}

function forwardEdgesInto({ predecessors, rank }: Block): number {
  let count = 0;
  for (let edge = 0; edge < predecessors.length; edge++) if (predecessors[edge].rank < rank) count++;
  return count;
}
