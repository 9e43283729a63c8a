// Replaces a load by the value last stored, and removes the stores and allocations that nothing can observe.

import { valueTypeOf } from "../../dex/descriptors.ts";
import { isNarrowType, NARROWED_BY, narrow } from "../../runtime/narrow-types.ts";
import { stateOf } from "../graph/environment.ts";
import type { Graph, Node } from "../graph/graph.ts";
import { isAllocation, isLoad, isStore, isVisible, underlying } from "../graph/traits.ts";
import { removeUnusedValues } from "./dead-code.ts";
import { type Cell, cellOf, isSameCell, type KnownMemory, walkMemory } from "./memory.ts";

const typeIn = ({ location }: Cell): string => (typeof location === "string" ? location : location.type);

export function eliminateLoadsAndStores(graph: Graph): void {
  const unshared = findUnshared(graph);
  walkMemory(graph, (node, memory) => forward(node, memory, unshared, graph));
  graph.dropRemoved();
  removeUnusedValues(graph);
  if (graph.has(isStore)) removeUnreadStores(graph);
}

/** The allocations that no other name can reach: they are only ever loaded from and stored into. */
function findUnshared(graph: Graph): Set<Node> {
  const unshared = new Set(graph.nodesWhere(isAllocation));
  const { blocks } = graph;
  for (let rank = 0; rank < blocks.length && unshared.size > 0; rank++) {
    const { phis, nodes } = blocks[rank];
    for (let index = 0; index < phis.length; index++) share(phis[index].inputs, 0, unshared);
    for (let index = 0; index < nodes.length; index++) {
      const user = nodes[index];
      share(user.inputs, onlyTouchesFirst(user) ? 1 : 0, unshared);
      if (user.keepsState) share(stateOf(user), 0, unshared);
    }
  }
  return unshared;
}

/** Whether the node uses its first input without giving it another name. A static store's first input is its value. */
const onlyTouchesFirst = (node: Node): boolean =>
  node.traits.refines || node.kind === "array-length" || isLoad(node) || (isStore(node) && node.inputs.length > 1);

function share(values: readonly Node[], first: number, unshared: Set<Node>): void {
  for (let index = first; index < values.length; index++) {
    if (values[index].type !== "ref") continue;
    const value = underlying(values[index]);
    if (isAllocation(value)) unshared.delete(value);
  }
}

function forward(node: Node, memory: KnownMemory, unshared: ReadonlySet<Node | undefined>, { arena }: Graph): void {
  const cell = cellOf(node);
  if (node.traits.clobbers) {
    // A call cannot reach an unshared object, but the code that threw to a handler may have stored into one.
    memory.forget((known) => node.kind === "catch" || !unshared.has(known.holder));
  } else if (node.is("new-object")) {
    for (const { fields } of node.op.klass.ancestors) {
      for (const field of fields.values()) {
        if (!field.isStatic)
          memory.learn({ location: field, holder: node, index: undefined }, arena.zero(valueTypeOf(field.type)));
      }
    }
  } else if (cell && isLoad(node)) {
    const known = memory.valueIn(cell);
    if (known) node.replaceWith(known);
    else memory.learn(cell, node);
  } else if (cell) {
    const value = node.inputs[node.inputs.length - 1];
    node.isRemoved = memory.valueIn(cell) === value;
    if (node.isRemoved) return;
    memory.forget((known) => mayOverlap(known, cell, unshared));
    if (isStoredWhole(value, typeIn(cell))) memory.learn(cell, value);
  }
}

/** A new object cannot be the one that another allocation made, nor an argument. */
const isNewAndNot = (object: Node | undefined, other: Node | undefined): boolean =>
  isAllocation(object) && (isAllocation(other) || other?.kind === "parameter");

function mayOverlap(a: Cell, b: Cell, unshared: ReadonlySet<Node | undefined>): boolean {
  if (a.location !== b.location) return false;
  const areApart = isNewAndNot(a.holder, b.holder) || isNewAndNot(b.holder, a.holder);
  if (a.holder !== b.holder && (areApart || unshared.has(a.holder) || unshared.has(b.holder))) return false;
  return a.index === b.index || a.index?.constant === undefined || b.index?.constant === undefined;
}

/** A store into a boolean, byte, char or short drops the bits that do not fit. */
function isStoredWhole(value: Node, type: string): boolean {
  const { kind, constant } = value;
  if (!isNarrowType(type) || kind === "instance-of") return true;
  if (typeof constant === "number") return narrow(type, constant) === constant;
  const source = cellOf(value);
  return type === (value.is("unary") ? NARROWED_BY[value.op.operator] : source && typeIn(source));
}

function removeUnreadStores(graph: Graph): void {
  const unread: Set<Node | undefined> = findUnshared(graph);
  if (unread.size > 0) for (const load of graph.nodesWhere(isLoad)) unread.delete(cellOf(load)?.holder);
  for (const { nodes } of graph.blocks) if (nodes.some(isStore)) removeUnreadStoresAmong(nodes, unread);
  graph.dropRemoved();
}

/** For the nodes of one block. `unread` has the objects that nothing ever loads from. */
function removeUnreadStoresAmong(nodes: readonly Node[], unread: ReadonlySet<Node | undefined>): void {
  // Cells that are stored into further down, before anything can read them.
  let overwritten: Cell[] = [];
  for (let index = nodes.length - 1; index >= 0; index--) {
    const node = nodes[index];
    const cell = cellOf(node);
    if (cell && isStore(node) && !node.traits.clobbers) {
      node.isRemoved = unread.has(cell.holder) || overwritten.some((later) => isSameCell(later, cell));
      overwritten.push(cell);
    } else if (overwritten.length > 0 && isVisible(node)) {
      overwritten = [];
    } else if (overwritten.length > 0 && cell) {
      overwritten = overwritten.filter(({ location }) => location !== cell.location);
    }
  }
}
