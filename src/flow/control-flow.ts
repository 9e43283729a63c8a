// Dominators (Cooper, Harvey and Kennedy) and natural loops, over any graph.
import { reversePostOrder, type Successors } from "./order.ts";

export interface Loop<N> {
  readonly header: N;
  /** The header and the nodes of inner loops too. */
  readonly members: ReadonlySet<N>;
  readonly parent: Loop<N> | undefined;
}

const UNKNOWN = -1;

/** Inside, a node goes by its rank, which is its index in `order`. */
export class ControlFlow<N> {
  /** Outer loops come before the loops in them. A cycle with several entries is not among them. */
  readonly loops: Loop<N>[] = [];
  /** Whether some cycle has several entries. */
  isIrreducible = false;
  private readonly ranks = new Map<N, number>();
  /** The sources of each node's edges, ascending. */
  private readonly sources: number[][] = [];
  /** Each node's immediate dominator. */
  private readonly parents: number[] = [];
  /** Each node's place in a preorder walk of the dominator tree, and how many nodes it dominates. */
  private readonly treeStarts: number[] = [];
  private readonly treeSizes: number[] = [];
  private readonly innermost: (Loop<N> | undefined)[] = [];

  constructor(
    entry: N,
    successors: Successors<N>,
    /** The reachable nodes, in reverse post-order. A caller that has this order already can pass it. */
    readonly order: readonly N[] = reversePostOrder(entry, successors),
  ) {
    for (let rank = 0; rank < order.length; rank++) {
      this.ranks.set(order[rank], rank);
      this.sources.push([]);
      this.parents.push(rank === 0 ? 0 : UNKNOWN);
      this.treeStarts.push(0);
      this.treeSizes.push(1);
      this.innermost.push(undefined);
    }
    const hasCycles = this.findSources(successors);
    // Without a cycle, every source comes before its target, so the first sweep is right.
    while (this.improveDominators() && hasCycles);
    this.numberTree();
    if (hasCycles) for (let rank = 0; rank < order.length; rank++) this.findLoop(rank);
  }

  rankOf(node: N): number {
    return this.ranks.get(node) ?? -1;
  }

  /** Whether the edge closes a cycle. Every cycle has such an edge. */
  isRetreating(from: N, to: N): boolean {
    return this.rankOf(to) <= this.rankOf(from);
  }

  /** One for each edge into the node. */
  predecessors(node: N): N[] {
    return this.sources[this.rankOf(node)].map((source) => this.order[source]);
  }

  get hasCycles(): boolean {
    return this.isIrreducible || this.loops.length > 0;
  }

  immediateDominator(node: N): N | undefined {
    const rank = this.rankOf(node);
    return rank > 0 ? this.order[this.parents[rank]] : undefined;
  }

  dominates(dominator: N, node: N): boolean {
    const above = this.rankOf(dominator);
    const below = this.rankOf(node);
    return above >= 0 && below >= 0 && this.rankDominates(above, below);
  }

  /** The last node that every path to either of the two passes. */
  commonDominator(first: N, second: N): N {
    return this.order[meet(this.parents, this.rankOf(first), this.rankOf(second))];
  }

  /** Walks the dominator tree. A node's `leave` comes after all that it dominates. */
  walkDominatorTree(enter: (node: N) => void, leave: (node: N) => void): void {
    const { order, parents, treeStarts } = this;
    const preorder = parents.slice();
    for (let rank = 0; rank < order.length; rank++) preorder[treeStarts[rank]] = rank;
    let open = 0;
    enter(order[0]);
    for (let place = 1; place < preorder.length; place++) {
      const rank = preorder[place];
      for (; open !== parents[rank]; open = parents[open]) leave(order[open]);
      enter(order[rank]);
      open = rank;
    }
    for (; open !== 0; open = parents[open]) leave(order[open]);
    leave(order[0]);
  }

  /** The innermost loop that holds the node. */
  loopOf(node: N): Loop<N> | undefined {
    return this.loops.length === 0 ? undefined : this.innermost[this.rankOf(node)];
  }

  private rankDominates(above: number, below: number): boolean {
    const distance = this.treeStarts[below] - this.treeStarts[above];
    return distance >= 0 && distance < this.treeSizes[above];
  }

  /** Says whether any edge closes a cycle. */
  private findSources(successors: Successors<N>): boolean {
    let hasCycles = false;
    for (let rank = 0; rank < this.order.length; rank++) {
      const targets = successors(this.order[rank]);
      for (let index = 0; index < targets.length; index++) {
        const target = this.rankOf(targets[index]);
        this.sources[target].push(rank);
        if (target <= rank) hasCycles = true;
      }
    }
    return hasCycles;
  }

  /** One sweep. Says whether it changed anything. */
  private improveDominators(): boolean {
    const { parents } = this;
    let changed = false;
    for (let rank = 1; rank < parents.length; rank++) {
      const sources = this.sources[rank];
      // The first source comes before the node, so this sweep has reached it.
      let parent = sources[0];
      for (let index = 1; index < sources.length; index++)
        if (parents[sources[index]] !== UNKNOWN) parent = meet(parents, parent, sources[index]);
      if (parent !== parents[rank]) changed = true;
      parents[rank] = parent;
    }
    return changed;
  }

  private numberTree(): void {
    const { parents, treeStarts, treeSizes } = this;
    const nextFree = treeSizes.slice();
    for (let rank = parents.length - 1; rank > 0; rank--) treeSizes[parents[rank]] += treeSizes[rank];
    for (let rank = 1; rank < parents.length; rank++) {
      treeStarts[rank] = nextFree[parents[rank]];
      nextFree[rank] = treeStarts[rank] + 1;
      nextFree[parents[rank]] += treeSizes[rank];
    }
  }

  private findLoop(header: number): void {
    const sources = this.sources[header];
    if (sources.length === 0 || sources[sources.length - 1] < header) return;
    const retreating = sources.filter((source) => source >= header);
    const latches = retreating.filter((source) => this.rankDominates(header, source));
    if (latches.length < retreating.length) this.isIrreducible = true;
    if (latches.length === 0) return;
    const members = new Set([this.order[header]]);
    const loop = { header: this.order[header], members, parent: this.innermost[header] };
    this.loops.push(loop);
    this.innermost[header] = loop;
    // The members are what a walk back from the latches finds before it comes to the header.
    const found = latches;
    for (let index = 0; index < found.length; index++) {
      const rank = found[index];
      if (this.innermost[rank] === loop) continue;
      this.innermost[rank] = loop;
      members.add(this.order[rank]);
      for (const source of this.sources[rank]) found.push(source);
    }
  }
}

function meet(parents: readonly number[], first: number, second: number): number {
  let a = first;
  let b = second;
  while (a !== b) {
    if (a > b) a = parents[a];
    else b = parents[b];
  }
  return a;
}
