import { stateOf } from "../graph/environment.ts";
import type { Graph, Node } from "../graph/graph.ts";
import { underlying } from "../graph/traits.ts";

/**
 * For each node, the values that nothing needs after it, among those that never leave their block. Their variables
 * can be used again, which keeps a long method's frame small.
 */
export function findLastUses(graph: Graph, folded: ReadonlySet<Node>): Map<Node, Node[]> {
  const lastUser = new Map<Node, Node>();
  const longLived = new Set<Node>();
  const noteUses = (user: Node, values: readonly Node[]): void => {
    const isLocal = user.kind !== "phi" && user !== user.block?.terminator;
    for (let index = 0; index < values.length; index++) {
      const value = underlying(values[index]);
      // The operands of a folded value are read where it is.
      if (folded.has(value)) noteUses(user, value.inputs);
      else if (isLocal && value.block === user.block && value.kind !== "phi") lastUser.set(value, user);
      else longLived.add(value);
    }
  };
  for (const phi of graph.phis) noteUses(phi, phi.inputs);
  for (const user of graph.nodes) {
    noteUses(user, user.inputs);
    if (user.keepsState) noteUses(user, stateOf(user));
  }
  const lastUses = new Map<Node, Node[]>();
  lastUser.forEach((user, value) => {
    if (!longLived.has(value) && !lastUses.get(user)?.push(value)) lastUses.set(user, [value]);
  });
  return lastUses;
}
