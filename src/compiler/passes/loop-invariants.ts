// Moves a computation that gives the same result on every trip round a loop to just before the loop.
import type { Loop } from "../../flow/control-flow.ts";
import type { Block, Graph, Node } from "../graph/graph.ts";
import { canThrow, isVisible, locationOf } from "../graph/traits.ts";
import { changedBy } from "./memory.ts";

/** The one block that enters the loop. A loop of OSR code has none, since an interpreted frame may enter it too. */
export function preheaderOf({ header, members }: Loop<Block>): Block | undefined {
  const [first, ...others] = header.predecessors.filter((source) => !members.has(source));
  return others.length === 0 ? first : undefined;
}

export const isOutside = ({ members }: Loop<Block>, { block }: Node): boolean => !block || !members.has(block);

export function hoistLoopInvariants(graph: Graph): void {
  if (!graph.hasCycles) return;
  const flow = graph.analyze();
  for (const loop of flow.loops.toReversed()) {
    const preheader = preheaderOf(loop);
    if (preheader)
      hoistOutOf(
        loop,
        preheader,
        graph.blocks.filter((block) => flow.loopOf(block) === loop),
      );
  }
}

function hoistOutOf(loop: Loop<Block>, preheader: Block, blocks: readonly Block[]): void {
  const mayChange = changedBy(loop);
  const isInvariant = (node: Node): boolean => {
    if (!node.traits.moves) return false;
    const location = locationOf(node);
    const readsStableMemory = location === undefined || !mayChange(location);
    return readsStableMemory && node.inputs.every((input) => isOutside(loop, input));
  };
  for (const block of blocks) {
    // A check may move only if it is the first thing that the loop would visibly do.
    let mayThrowEarly = block === loop.header && block.handler === preheader.handler;
    block.nodes = block.nodes.filter((node) => {
      const moves = isInvariant(node) && (mayThrowEarly || !canThrow(node));
      if (moves) preheader.insertBefore(preheader.terminator, node);
      else if (isVisible(node) && node.kind !== "loop-state") mayThrowEarly = false;
      return !moves;
    });
  }
}
