// Which values compiled code still needs at a place, and so must save when its frame is suspended there.
import { stateOf } from "../graph/environment.ts";
import type { Block, Graph, Node } from "../graph/graph.ts";
import { underlying } from "../graph/traits.ts";

/** In a block: just after one of its nodes, or else at its start, where its phis have their values. */
export interface Place {
  readonly block: Block;
  readonly after?: Node;
}

export class LiveValues {
  private readonly atStart = new Map<Block, ReadonlySet<Node>>();

  constructor({ blocks }: Graph) {
    for (let isSettled = false; !isSettled; ) {
      isSettled = true;
      for (const block of blocks.toReversed()) {
        const live = this.walkBack({ block });
        if (live.size !== this.atStart.get(block)?.size) isSettled = false;
        this.atStart.set(block, live);
      }
    }
  }

  /** Without the value of `after` itself, which has none until the frame is resumed. */
  at(place: Place): Node[] {
    return [...this.walkBack(place)].filter((value) => value !== place.after);
  }

  private walkBack({ block, after }: Place): Set<Node> {
    const live = new Set<Node>();
    const use = (user: Node): void => {
      const value = underlying(user);
      if (value.constant === undefined && value.type !== "void") live.add(value);
    };
    for (const successor of block.successors) {
      for (const value of this.atStart.get(successor) ?? []) if (!successor.phis.includes(value)) live.add(value);
      for (const { inputs } of successor.phis) use(inputs[successor.predecessors.indexOf(block)]);
    }
    for (const node of block.nodes.slice(after ? block.nodes.indexOf(after) + 1 : 0).reverse()) {
      // An argument has its value from the call on, before its node is reached.
      if (node.kind !== "parameter") live.delete(node);
      for (const value of [...node.inputs, ...stateOf(node)]) use(value);
    }
    for (const value of (block.handler && this.atStart.get(block.handler)) ?? []) live.add(value);
    return live;
  }
}
