export type Successors<N> = (node: N) => readonly N[];

/** Says whether a walk meets the node for the first time, and remembers that it has. */
type IsNew<N> = (node: N) => boolean;

function firstVisits<N>(): IsNew<N> {
  const seen = new Set<N>();
  return (node) => seen.size < seen.add(node).size;
}

/** Walks depth first with a stack of its own, since a graph can be deeper than JavaScript's stack allows. */
function postOrder<N>(root: N, successors: Successors<N>, isNew: IsNew<N>): N[] {
  const order: N[] = [];
  if (!isNew(root)) return order;
  interface Visit {
    readonly node: N;
    readonly targets: readonly N[];
    readonly parent: Visit | undefined;
    next: number;
  }
  let top: Visit | undefined = { node: root, targets: successors(root), parent: undefined, next: 0 };
  while (top) {
    if (top.next === top.targets.length) {
      order.push(top.node);
      top = top.parent;
    } else {
      const node: N = top.targets[top.next++];
      if (isNew(node)) top = { node, targets: successors(node), parent: top, next: 0 };
    }
  }
  return order;
}

/**
 * The reachable nodes. Each comes before its successors, but for edges that close a cycle. A caller that can mark its
 * nodes more cheaply than a Set does passes its own `isNew`.
 */
export function reversePostOrder<N>(entry: N, successors: Successors<N>, isNew: IsNew<N> = firstVisits()): N[] {
  return postOrder(entry, successors, isNew).reverse();
}

/** For each node, where its edges come from. Edges that leave `nodes` are ignored. */
function predecessorsIn<N>(nodes: readonly N[], successors: Successors<N>): Successors<N> {
  const predecessors = new Map<N, N[]>(nodes.map((node) => [node, []]));
  for (const node of nodes) for (const successor of successors(node)) predecessors.get(successor)?.push(node);
  return (node) => predecessors.get(node) ?? [];
}

/** The strongly connected components of the subgraph on `nodes` (Kosaraju). */
export function stronglyConnected<N>(nodes: readonly N[], successors: Successors<N>): N[][] {
  const members = new Set(nodes);
  const inside = (node: N): N[] => successors(node).filter((successor) => members.has(successor));
  const [isUnvisited, isUnassigned] = [firstVisits<N>(), firstVisits<N>()];
  const finished = nodes.flatMap((node) => postOrder(node, inside, isUnvisited));
  const predecessors = predecessorsIn(nodes, successors);
  const components = finished.reverse().map((node) => postOrder(node, predecessors, isUnassigned));
  return components.filter((component) => component.length > 0);
}
