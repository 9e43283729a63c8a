import type { Method } from "../../runtime/members.ts";
import type { Compilation } from "../compilation.ts";
import type { Block, Graph, Node } from "../graph/graph.ts";
import { sizeOf } from "../graph/measures.ts";
import { runPass, TYPE_PROPAGATION } from "../passes/pass.ts";
import { removeRedundantPhis } from "../passes/phis.ts";
import { profileInvocation } from "../profiling/profile-nodes.ts";
import { GraphBuilder, type InlineSite } from "./graph-builder.ts";
import { translate } from "./translate.ts";

/** A typed SSA graph of the method: the outermost one, or a callee that is to be inlined at `site`. */
export function buildGraph(compilation: Compilation, method: Method, site?: InlineSite): Graph {
  const builder = new GraphBuilder(compilation, method, site);
  profileInvocation(builder);
  const graph = builder.build(translate);
  removeRedundantPhis(graph);
  useRefinements(graph);
  runPass(TYPE_PROPAGATION, graph, compilation);
  compilation.spend(compilation.options.costs.compileBuild, sizeOf(graph));
  return graph;
}

const isRefinement = (node: Node): boolean => node.is("bound") || node.is("check-cast");

/** Makes the uses below a cast or a type test see the object through it, whichever register they read it from. */
function useRefinements(graph: Graph): void {
  if (!graph.nodes.some(isRefinement)) return;
  const refined = new Map<Node, Node>();
  const shadowed = new Map<Block, [object: Node, previous: Node][]>();
  const view = (value: Node): Node => refined.get(value) ?? value;
  const enter = (block: Block): void => {
    const undo: [Node, Node][] = [];
    for (const node of block.nodes) {
      const [object] = node.inputs;
      node.inputs = node.inputs.map(view);
      if (isRefinement(node) && object.constant === undefined) {
        undo.unshift([object, view(object)]);
        refined.set(object, node);
      }
    }
    for (const { phis, predecessors } of block.successors) {
      const edge = predecessors.indexOf(block);
      for (const { inputs } of phis) inputs[edge] = view(inputs[edge]);
    }
    shadowed.set(block, undo);
  };
  graph.analyze().walkDominatorTree(enter, (block) => {
    for (const [object, previous] of shadowed.get(block) ?? []) refined.set(object, previous);
  });
}
