// Paths that bring the same values to a block's phis meet before it, so that they share one set of moves.
import type { DalvikBlock } from "../graph/dalvik-block.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import { groupsOf } from "../graph/groups.ts";

export function simplifyJoins(graph: DalvikGraph): boolean {
  let hasChanged = false;
  for (const block of graph.blocks) {
    if (block.phis.length > 1) hasChanged = mergeEqualPhis(block) || hasChanged;
    if (block.phis.length > 0 && block.predecessors.length > 2) hasChanged = joinEqualPaths(graph, block) || hasChanged;
  }
  return hasChanged;
}

function mergeEqualPhis({ phis }: DalvikBlock): boolean {
  const groups = groupsOf(phis, ({ inputs }) => inputs.map(({ id }) => id).join());
  for (const [kept, ...others] of groups) for (const phi of others) phi.replaceWith(kept);
  return groups.length > 0;
}

function joinEqualPaths(graph: DalvikGraph, block: DalvikBlock): boolean {
  const { phis, predecessors } = block;
  const paths = new Map<string, number[]>();
  for (const index of predecessors.keys()) {
    const key = phis.map(({ inputs }) => inputs[index].id).join();
    if (!paths.get(key)?.push(index)) paths.set(key, [index]);
  }
  if (paths.size === predecessors.length) return false;
  const groups = [...paths.values()];
  for (const phi of phis)
    phi.become(
      phi.opcode,
      groups.map(([first]) => phi.inputs[first]),
    );
  block.predecessors = groups.map((group) => {
    if (group.length === 1) return predecessors[group[0]];
    const join = graph.newBlock();
    join.predecessors = group.map((index) => predecessors[index]);
    join.successors = [block];
    for (const source of join.predecessors) source.retarget(block, join);
    return join;
  });
  return true;
}
