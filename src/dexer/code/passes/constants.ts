// Equal constants become one, and each is then loaded as late as it can be: in the last block that dominates its uses.
import { canThrow } from "../../../dex/instructions.ts";
import type { DalvikBlock } from "../graph/dalvik-block.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { groupsOf } from "../graph/groups.ts";
import { takesRange } from "../registers/copies.ts";
import { literalInput, needsRegister } from "../registers/literals.ts";
import type { Owner } from "./pass.ts";

/** The most constants that are shared. Each holds a register for longer, so more would make the frame too large. */
const MOST_SHARED = 22;
/** Bounds the search for a later use. */
const MOST_BLOCKS_SEARCHED = 100;

export function shareConstants(graph: DalvikGraph, owner: Owner): boolean {
  const groups = groupsOf(movableConstants(graph, owner), ({ kind, valueType, operands, users }) =>
    users.some(takesRange) ? undefined : `${kind} ${valueType} ${operands.literal ?? operands.string ?? operands.type}`,
  ).sort((a, b) => b.length - a.length);
  for (const [kept, ...others] of groups.slice(0, MOST_SHARED)) {
    if (kept.block !== graph.entry) kept.moveBefore(graph.entry.first);
    for (const other of others) other.replaceWith(kept);
  }
  return groups.length > 0;
}

/**
 * Loading a string or class can throw, and under a lock ART requires a catch-all for that. So with locks, only numbers
 * move.
 */
function movableConstants(graph: DalvikGraph, owner: Owner): DalvikNode[] {
  const nodes = graph.nodesWhere(
    ({ kind, operands }) =>
      kind === "const" ||
      kind === "const-string" ||
      kind === "monitor-enter" ||
      (kind === "const-class" && operands.type === owner.descriptor),
  );
  return nodes.some(({ kind }) => kind === "monitor-enter") ? nodes.filter(({ kind }) => kind === "const") : nodes;
}

/**
 * Gives an instruction its own copy of a shared constant, so that it can hold it as a literal. It keeps the shared
 * register only if that allows the shorter 2addr form.
 */
export function unshareLiterals(graph: DalvikGraph): boolean {
  const users = graph.nodesWhere((node) => (literalInput(node)?.users.length ?? 0) > 1);
  if (users.length === 0) return false;
  let position = 0;
  graph.forEachNode((node) => {
    node.position = position++;
  });
  const inRegisters = new Set(
    [...new Set(users.map(literalInput))].filter((constant) => constant && needsRegister(constant)),
  );
  for (const node of users) {
    const constant = literalInput(node);
    const index = constant === node.inputs[0] ? 0 : 1;
    if (constant?.literal === undefined || constant.users.length === 1) continue;
    if (!inRegisters.has(constant) || isUsedAfter(node.inputs[1 - index], node))
      node.setInput(index, graph.insertConstant(node, "I", constant.literal));
  }
  return false;
}

function isUsedAfter({ users }: DalvikNode, { block, position }: DalvikNode): boolean {
  if (users.some((user) => user.block === block && !user.isPhi && user.position > position)) return true;
  const elsewhere = new Set(users.map((user) => user.block));
  elsewhere.delete(block);
  if (elsewhere.size === 0) return false;
  const reachable = new Set([block]);
  for (const from of reachable) {
    if (elsewhere.has(from) || reachable.size > MOST_BLOCKS_SEARCHED) return true;
    for (const next of from.allSuccessors) reachable.add(next);
  }
  return false;
}

export function sinkConstants(graph: DalvikGraph, owner: Owner): boolean {
  const meet = (first: DalvikBlock, second: DalvikBlock): DalvikBlock =>
    first === second ? first : graph.flow.commonDominator(first, second);
  const arrivals = new Map<DalvikBlock, Set<DalvikNode>>();
  for (const constant of movableConstants(graph, owner)) {
    if (constant.users.length === 0 || isBesideItsUse(constant)) continue;
    const block = blocksUsing(constant).reduce(meet);
    if (canThrow(constant) && (block.handlers.length > 0 || constant.block.handlers.length > 0)) continue;
    arrivals.set(block, (arrivals.get(block) ?? new Set()).add(constant));
  }
  for (const [block, constants] of arrivals) placeIn(block, constants);
  return false;
}

function isBesideItsUse({ users, next }: DalvikNode): boolean {
  const [user] = users;
  const servesOnlyIt = (uses: readonly DalvikNode[]): boolean =>
    uses.length > 0 && uses.every((other) => other === user);
  return servesOnlyIt(users) && (next === user || (next?.next === user && servesOnlyIt(next.users)));
}

/** A phi uses a value at the end of the block that it comes from. */
const blocksUsing = (value: DalvikNode): DalvikBlock[] =>
  [...new Set(value.users)].flatMap(({ isPhi, block, inputs }) =>
    isPhi ? block.predecessors.filter((_, index) => inputs[index] === value) : [block],
  );

/** Each goes before its first user, and the rest before control can leave the block. */
function placeIn(block: DalvikBlock, constants: Set<DalvikNode>): void {
  const limit = (block.handlers.length > 0 ? block.firstThrower : undefined) ?? block.exit;
  for (let node: DalvikNode | undefined = block.first; node && node !== limit; node = node.next)
    for (const input of node.inputs) if (constants.delete(input)) input.moveBefore(node);
  for (const constant of constants) constant.moveBefore(limit);
}
