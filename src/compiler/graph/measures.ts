import type { Graph } from "./graph.ts";

/** The graph's instructions, as the inliner's budget and the compiler's time count them. */
export function sizeOf({ blocks }: Graph): number {
  let size = 0;
  for (let rank = 0; rank < blocks.length; rank++) {
    const { nodes } = blocks[rank];
    for (let index = 0; index < nodes.length; index++) if (!nodes[index].traits.weightless) size++;
  }
  return size;
}
