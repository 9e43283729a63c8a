// What is known to be in fields and arrays at each point of a graph. Three passes share it.
import type { Loop } from "../../flow/control-flow.ts";
import type { Block, Graph, Node } from "../graph/graph.ts";
import { isStore, locationOf, type MemoryLocation, underlying } from "../graph/traits.ts";

/** One field of one object, a static field, or one element of one array. */
export interface Cell {
  readonly location: MemoryLocation;
  readonly holder: Node | undefined;
  readonly index: Node | undefined;
}

/** The cell that a load or a store touches. */
export function cellOf(node: Node): Cell | undefined {
  const location = locationOf(node);
  if (location === undefined) return undefined;
  const { inputs } = node;
  // A store's last input is the value. The others say where.
  const addressInputs = isStore(node) ? inputs.length - 1 : inputs.length;
  const holder = addressInputs > 0 ? underlying(inputs[0]) : undefined;
  return { location, holder, index: addressInputs > 1 ? underlying(inputs[1]) : undefined };
}

export const isSameCell = (a: Cell, b: Cell): boolean =>
  a.location === b.location && a.holder === b.holder && a.index === b.index;

interface Content {
  readonly cell: Cell;
  readonly value: Node;
}

/** Keeps the passes linear on huge methods. The oldest cells are forgotten. */
const MAX_KNOWN_CELLS = 48;

export class KnownMemory {
  constructor(private contents: Content[] = []) {}

  valueIn(cell: Cell): Node | undefined {
    const { contents } = this;
    for (let index = 0; index < contents.length; index++)
      if (isSameCell(contents[index].cell, cell)) return contents[index].value;
    return undefined;
  }

  learn(cell: Cell, value: Node): void {
    if (this.contents.push({ cell, value }) > MAX_KNOWN_CELLS) this.contents.shift();
  }

  forget(mayChange: (cell: Cell) => boolean): void {
    if (this.contents.length > 0) this.contents = this.contents.filter(({ cell }) => !mayChange(cell));
  }

  copy(): KnownMemory {
    return new KnownMemory(this.contents.slice());
  }

  /** Keeps only what the other path knows too. */
  meet(other: KnownMemory): void {
    if (this.contents.length > 0)
      this.contents = this.contents.filter(({ cell, value }) => other.valueIn(cell) === value);
  }
}

export const always = (): boolean => true;

/** Says whether a trip round the loop may change a location. */
export function changedBy({ members }: Loop<Block>): (location: MemoryLocation) => boolean {
  const written = new Set<MemoryLocation | undefined>();
  for (const { nodes } of members) {
    for (let index = 0; index < nodes.length; index++) {
      if (nodes[index].traits.clobbers) return always;
      if (isStore(nodes[index])) written.add(locationOf(nodes[index]));
    }
  }
  return (location) => written.has(location);
}

/** Visits a tidy graph's nodes in order, each with the memory before it. The visitor applies the node's own effect. */
export function walkMemory(graph: Graph, visit: (node: Node, memory: KnownMemory) => void): void {
  const { blocks } = graph;
  const atEnd: KnownMemory[] = [];
  for (let rank = 0; rank < blocks.length; rank++) {
    const memory = memoryAtStart(blocks[rank], graph, atEnd);
    const { nodes } = blocks[rank];
    for (let index = 0; index < nodes.length; index++) visit(nodes[index], memory);
    atEnd.push(memory);
  }
}

/** `atEnd` has the memory after each earlier block, by rank. */
function memoryAtStart(block: Block, graph: Graph, atEnd: readonly KnownMemory[]): KnownMemory {
  const { predecessors, rank } = block;
  let memory: KnownMemory | undefined;
  let hasLatch = false;
  for (let edge = 0; edge < predecessors.length; edge++) {
    const source = predecessors[edge].rank;
    if (source >= rank) hasLatch = true;
    else if (memory) memory.meet(atEnd[source]);
    else memory = atEnd[source].copy();
  }
  if (memory && hasLatch) {
    const loop = graph.analyze().loopOf(block);
    const isNatural =
      loop?.header === block && predecessors.every((from) => from.rank < rank || loop.members.has(from));
    const mayChange = isNatural ? changedBy(loop) : always;
    memory.forget(({ location }) => mayChange(location));
  }
  return memory ?? new KnownMemory();
}
