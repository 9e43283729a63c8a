// From the graph to blocks of steps: settles the frame, and puts the blocks in their order.
import { Malformed } from "../../../dex/malformed.ts";
import { MOST_REGISTERS } from "../../../dex/model.ts";
import type { DalvikBlock } from "../graph/dalvik-block.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import { wordsOf } from "../graph/dalvik-node.ts";
import { allocateRegisters } from "../registers/allocate.ts";
import { copyBusyParameters, copyRangeArguments } from "../registers/copies.ts";
import type { Occupancy } from "../registers/occupancy.ts";
import { type Move, phiMoves, widthOf } from "../registers/phi-moves.ts";
import { fallThroughOf, JUMP, type StepBlock } from "./listing.ts";
import { type Frame, LOW, Selector } from "./select.ts";

interface Allocation {
  readonly registers: number;
  readonly occupancy: Occupancy;
  /** By block id. */
  readonly moves: readonly (readonly Move[])[];
}

export function lower(graph: DalvikGraph): { readonly frame: Frame; readonly blocks: StepBlock[] } {
  copyRangeArguments(graph);
  let allocation = allocate(graph, false);
  if (allocation.registers > LOW) {
    copyBusyParameters(graph);
    allocation = allocate(graph, true);
  }
  // Scratch registers take the lowest numbers. That moves other values out of reach, which may need more scratch.
  for (let scratch = 0; ; ) {
    const frame = { ins: wordsOf(graph.parameters), scratch, registers: allocation.registers + scratch };
    if (frame.registers > MOST_REGISTERS) throw new Malformed(`it needs more than ${MOST_REGISTERS} registers`);
    const selector = new Selector(frame, allocation.occupancy);
    const blocks = selectSteps(graph, allocation, selector);
    if (selector.scratchWanted <= scratch) return { frame, blocks };
    scratch = selector.scratchWanted;
  }
}

function allocate(graph: DalvikGraph, isLargeFrame: boolean): Allocation {
  const occupancy = allocateRegisters(graph, isLargeFrame);
  const firstSpare = occupancy.registers;
  const moves = new Array<Move[]>(graph.blockCount);
  let registers = firstSpare;
  for (const block of graph.blocks) {
    moves[block.id] = phiMoves(block, firstSpare);
    for (const move of moves[block.id]) registers = Math.max(registers, move.to + widthOf(move));
  }
  return { registers, occupancy, moves };
}

function selectSteps(graph: DalvikGraph, { moves }: Allocation, selector: Selector): StepBlock[] {
  const blocks = inLayoutOrder(graph.blocks);
  const lowered = new Array<StepBlock>(graph.blockCount);
  for (const block of blocks) {
    for (let node = block.first; node.next; node = node.next) selector.select(node);
    for (const move of moves[block.id]) selector.phiMove(move);
    selector.select(block.exit);
    const steps = selector.take();
    lowered[block.id] = { rank: block.id, exit: steps.pop() ?? JUMP, steps, successors: [], handlers: [] };
  }
  return blocks.map(({ id, successors, handlers }) => {
    lowered[id].successors = successors.map((successor) => lowered[successor.id]);
    lowered[id].handlers = handlers.map(({ type, pad }) => ({ type, block: lowered[pad.id] }));
    return lowered[id];
  });
}

/** Reverse post-order, but for each fall-through coming right after its branch. */
function inLayoutOrder(blocks: readonly DalvikBlock[]): DalvikBlock[] {
  const placed = new Set<DalvikBlock>();
  for (const head of blocks)
    for (
      let block: DalvikBlock | undefined = head;
      block && !placed.has(block);
      block = fallThroughOf(block.exit, block.successors)
    )
      placed.add(block);
  return [...placed];
}
