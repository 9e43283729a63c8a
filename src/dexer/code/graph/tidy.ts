// Removes the unreachable blocks, empty blocks and needless phis that a pass leaves behind.
import { reversePostOrder } from "../../../flow/order.ts";
import type { DalvikBlock } from "./dalvik-block.ts";
import type { DalvikGraph } from "./dalvik-graph.ts";
import type { DalvikNode } from "./dalvik-node.ts";

export function tidy(graph: DalvikGraph): void {
  if (graph.blockCount === 1) return;
  for (const block of graph.blocks) if (block.handlers.length > 0 && !block.lastThrower) dropHandlers(block);
  const reachable = reversePostOrder(graph.entry, (block) => block.allSuccessors);
  removeUnreachable(graph.blocks, new Set(reachable));
  removeTrivialPhis(reachable);
  graph.blocks = reachable.filter((block) => !bypass(block));
}

function dropHandlers(block: DalvikBlock): void {
  for (const { pad } of block.handlers) pad.removePredecessor(block);
  block.handlers = [];
}

function removeUnreachable(blocks: readonly DalvikBlock[], reachable: ReadonlySet<DalvikBlock>): void {
  const unreachable = new Set(blocks.filter((block) => !reachable.has(block)));
  for (const block of unreachable) {
    for (const successor of block.allSuccessors) if (!reachable.has(successor)) unreachable.add(successor);
    block.unlink();
  }
  for (const block of unreachable) {
    for (const phi of block.phis) phi.remove();
    for (let node: DalvikNode | undefined = block.first; node; node = node.next) node.remove();
  }
}

/** A phi is trivial if all its inputs but itself are one value. */
function removeTrivialPhis(blocks: readonly DalvikBlock[]): void {
  const pending: DalvikNode[] = [];
  for (const block of blocks) if (block.phis.length > 0) pending.push(...block.phis);
  for (const phi of pending) {
    const value = phi.isRemoved ? undefined : phi.inputs.find((input) => input !== phi);
    if (!value || phi.inputs.some((input) => input !== phi && input !== value)) continue;
    for (const user of phi.users) if (user.isPhi) pending.push(user);
    phi.replaceWith(value);
  }
}

/** Removes an empty block, by sending its predecessors straight to its continuation, if it has one. */
function bypass(block: DalvikBlock): boolean {
  const { continuation, predecessors, phis } = block;
  if (!continuation || !block.isEmpty || predecessors.length === 0) return false;
  for (const predecessor of predecessors) predecessor.retarget(block, continuation);
  for (const phi of phis) phi.block = continuation;
  continuation.predecessors = predecessors;
  continuation.phis = phis;
  return true;
}
