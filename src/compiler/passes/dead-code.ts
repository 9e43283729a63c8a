// Removes the ways that a branch cannot go, the handlers that nothing throws to, and the values that nothing needs.
import { stateOf } from "../graph/environment.ts";
import { type Block, type Graph, NO_INPUTS, type Node, type NodeByKind } from "../graph/graph.ts";
import { GOTO } from "../graph/operations.ts";
import { NULL_TYPE } from "../graph/reference-type.ts";
import { blockCanThrow, isVisible } from "../graph/traits.ts";
import { evaluateOrder, holds } from "./evaluate.ts";
import { removeRedundantPhis } from "./phis.ts";

export function eliminateDeadCode(graph: Graph): void {
  // Dropping one way can leave a phi with one value or a block with no work, and so decide the next branch.
  for (;;) {
    removeRedundantPhis(graph);
    removeUnusedValues(graph);
    joinStraightLines(graph);
    if (!decideBranches(graph)) return;
    graph.tidy();
  }
}

/** Turns each branch that can only go one way into a jump, and says whether there was one. */
function decideBranches({ blocks }: Graph): boolean {
  const usedPads = findUsedPads(blocks);
  /** The blocks that are no longer reached. Absent until a branch has been decided. */
  let dead: Set<Block> | undefined;
  for (let rank = 0; rank < blocks.length; rank++) {
    const block = blocks[rank];
    if (dead && !followLiveEdges(block, dead)) continue;
    if (block.handler && !usedPads?.has(block.handler)) block.handler = undefined;
    const way = onlyWay(block, usedPads);
    if (way === undefined) continue;
    block.successors = [block.successors[way]];
    block.terminator.become(GOTO, NO_INPUTS);
    dead ??= new Set();
  }
  return dead !== undefined;
}

/** The landing pads that something can throw to, if there are any. */
function findUsedPads(blocks: readonly Block[]): Set<Block> | undefined {
  let pads: Set<Block> | undefined;
  for (let rank = 0; rank < blocks.length; rank++) {
    const { handler } = blocks[rank];
    if (!handler || !blockCanThrow(blocks[rank])) continue;
    pads ??= new Set();
    pads.add(handler);
  }
  return pads;
}

/**
 * Says whether the block is still reached. If by one edge only, its phis go now, so one sweep decides a whole chain.
 */
function followLiveEdges(block: Block, dead: Set<Block>): boolean {
  const { predecessors, phis } = block;
  const live = predecessors.filter((source) => !dead.has(source) && source.successors.includes(block));
  // A loop that has lost its entry has only its back edge left, along which a phi may be its own value.
  if (live.length === 1 && live[0].rank < block.rank)
    for (const phi of phis) phi.replaceWith(phi.inputs[predecessors.indexOf(live[0])]);
  if (live.length === 0) dead.add(block);
  return live.length > 0;
}

function onlyWay(block: Block, usedPads: ReadonlySet<Block> | undefined): number | undefined {
  const branch = block.terminator as Node as NodeByKind;
  switch (branch.kind) {
    case "if": {
      if (areAlike(block.successors[0], block.successors[1])) return 0;
      const { inputs, op } = branch;
      const order = knownOrder(inputs[0], inputs[1], op.unordered);
      return order === undefined ? undefined : Number(!holds(op, order));
    }
    case "try":
      return usedPads?.has(block.successors[1]) ? undefined : 0;
    case "switch": {
      const { constant } = branch.inputs[0];
      if (constant === undefined) return undefined;
      const way = branch.op.keys.findIndex((keys) => keys.includes(constant as number));
      return way < 0 ? branch.op.keys.length : way;
    }
    default:
      return undefined;
  }
}

/** Whether both ways do nothing but go to one block with the same values. */
function areAlike(first: Block, second: Block): boolean {
  if (first.nodes[0].kind !== "goto" || second.nodes[0].kind !== "goto") return false;
  const target = first.successors[0];
  if (target !== second.successors[0]) return false;
  const [a, b] = [target.predecessors.indexOf(first), target.predecessors.indexOf(second)];
  return target.phis.every(({ inputs }) => inputs[a] === inputs[b]);
}

const isNullAndObject = (a: Node, b: Node): boolean => a.referenceType === NULL_TYPE && !b.referenceType.nullable;

function knownOrder(a: Node, b: Node, unordered: number): number | undefined {
  if (a.constant !== undefined && b.constant !== undefined) return evaluateOrder(a.constant, b.constant, unordered);
  if (a.type === "float" || a.type === "double") return undefined;
  if (a === b) return 0;
  return isNullAndObject(a, b) || isNullAndObject(b, a) ? 1 : undefined;
}

/** Marks as removed each node that has no visible effect, then takes back those that a kept node needs. */
export function removeUnusedValues(graph: Graph): void {
  const { blocks } = graph;
  const kept: Node[] = [];
  let count = 0;
  for (let rank = 0; rank < blocks.length; rank++) {
    const { phis, nodes } = blocks[rank];
    for (let index = 0; index < phis.length; index++) phis[index].isRemoved = true;
    for (let index = 0; index < nodes.length; index++) {
      if (isVisible(nodes[index])) kept.push(nodes[index]);
      else nodes[index].isRemoved = true;
    }
    count += phis.length + nodes.length;
  }
  for (let index = 0; index < kept.length; index++) {
    keepAll(kept[index].inputs, kept);
    if (kept[index].keepsState) keepAll(stateOf(kept[index]), kept);
  }
  if (kept.length !== count) graph.dropRemoved();
}

function keepAll(values: readonly Node[], kept: Node[]): void {
  for (let index = 0; index < values.length; index++) {
    if (!values[index].isRemoved) continue;
    values[index].isRemoved = false;
    kept.push(values[index]);
  }
}

function joinStraightLines(graph: Graph): void {
  const { blocks } = graph;
  let changed = false;
  for (let rank = 0; rank < blocks.length; rank++) while (absorbNext(blocks[rank])) changed = true;
  if (changed) graph.tidy();
}

/** Appends the block that this one jumps to, if nothing else leads there and one handler can serve both. */
function absorbNext(block: Block): boolean {
  if (block.successors.length !== 1 || block.terminator.kind !== "goto") return false;
  const next = block.successors[0];
  if (next.predecessors.length > 1) return false;
  if (block.handler !== next.handler && blockCanThrow(next)) {
    if (blockCanThrow(block)) return false;
    block.handler = next.handler;
  }
  block.nodes.pop();
  for (let index = 0; index < next.nodes.length; index++) block.append(next.nodes[index]);
  block.adoptSuccessors(next);
  return true;
}
