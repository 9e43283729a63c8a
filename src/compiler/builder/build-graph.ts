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

const isRefinement = ({ kind }: Node): boolean => kind === "bound" || kind === "check-cast";

/** Makes the uses below a cast or a type test see the object through it, whichever register they read it from. */
function useRefinements(graph: Graph): void {
  if (!graph.has(isRefinement)) return;
  /** For each object, the nearest refinement above the place that the walk has reached. */
  const refined = new Map<Node, Node>();
  /** The entries of that map that the blocks being walked have overwritten, to be put back when each is left. */
  const overwritten: { readonly block: Block; readonly object: Node; readonly previous: Node }[] = [];
  const refine = (inputs: Node[], index: number): void => {
    if (inputs[index].type === "ref") inputs[index] = refined.get(inputs[index]) ?? inputs[index];
  };
  const enter = (block: Block): void => {
    const { nodes, successors } = block;
    for (let place = 0; place < nodes.length; place++) {
      const node = nodes[place];
      const { inputs } = node;
      const object = isRefinement(node) ? inputs[0] : undefined;
      if (overwritten.length > 0) for (let index = 0; index < inputs.length; index++) refine(inputs, index);
      if (object === undefined || object.constant !== undefined) continue;
      overwritten.push({ block, object, previous: inputs[0] });
      refined.set(object, node);
    }
    for (let way = 0; way < successors.length && overwritten.length > 0; way++) {
      const { phis, predecessors } = successors[way];
      for (let index = 0; index < phis.length; index++) refine(phis[index].inputs, predecessors.indexOf(block));
    }
  };
  const leave = (block: Block): void => {
    while (overwritten.length > 0 && overwritten[overwritten.length - 1].block === block) {
      const { object, previous } = overwritten[overwritten.length - 1];
      refined.set(object, previous);
      overwritten.pop();
    }
  };
  graph.analyze().walkDominatorTree(enter, leave);
}
