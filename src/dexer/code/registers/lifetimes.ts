// Where each value needs its register. Nodes get even positions, in block order. A value lives from its node's position
// up to that of its last use, so a result may take the register of an input. Phis start at the odd position before their
// block, which is where their inputs end.
import type { DalvikBlock } from "../graph/dalvik-block.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { needsRegister } from "./literals.ts";

/** From `start` up to, and not including, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export class Lifetimes {
  /** Those that need a register: the parameters, and then the rest in the order of their positions. */
  readonly values: DalvikNode[];
  /** By node id. */
  private readonly spans: (readonly Span[] | undefined)[];
  /** By block id, for the value being traced. Zero where it is not live. */
  private readonly ends: number[];
  private readonly reached: DalvikBlock[] = [];

  constructor(graph: DalvikGraph) {
    this.values = [...graph.parameters];
    this.spans = new Array(graph.nodeCount);
    this.ends = new Array(graph.blockCount).fill(0);
    this.number(graph.blocks);
    for (const value of this.values) this.spans[value.id] = this.trace(value);
  }

  /** Ascending and disjoint. */
  of(value: DalvikNode): readonly Span[] {
    return this.spans[value.id] ?? [];
  }

  interfere(first: DalvikNode, second: DalvikNode): boolean {
    return overlap(this.of(first), this.of(second));
  }

  private number(blocks: readonly DalvikBlock[]): void {
    let position = 2;
    for (const block of blocks) {
      for (const phi of block.phis) {
        phi.position = position - 1;
        this.values.push(phi);
      }
      for (let node: DalvikNode | undefined = block.first; node; node = node.next, position += 2) {
        node.position = position;
        if (needsRegister(node)) this.values.push(node);
      }
    }
  }

  /** Walks back from each use to the definition. */
  private trace(value: DalvikNode): Span[] {
    const { reached } = this;
    this.livesUntil(value.block, value.position + 1);
    for (const user of value.users) {
      if (user.isPhi) this.reachPhi(user, value);
      else this.livesUntil(user.block, user.position);
    }
    for (let index = 1; index < reached.length; index++)
      for (const source of reached[index].predecessors)
        if (this.ends[source.id] <= source.exit.position)
          this.livesUntil(source, endOfEdge(source, reached[index], value));
    if (reached.length > 1) reached.sort((a, b) => a.exit.position - b.exit.position);
    return this.takeSpans(value);
  }

  private reachPhi({ block: { predecessors }, inputs }: DalvikNode, value: DalvikNode): void {
    for (let index = inputs.indexOf(value); index >= 0; index = inputs.indexOf(value, index + 1))
      this.livesUntil(predecessors[index], predecessors[index].exit.position + 1);
  }

  private livesUntil(block: DalvikBlock, end: number): void {
    const known = this.ends[block.id];
    if (known === 0) this.reached.push(block);
    if (known < end) this.ends[block.id] = end;
  }

  private takeSpans(value: DalvikNode): Span[] {
    const spans: { start: number; end: number }[] = [];
    for (const block of this.reached) {
      const start = block === value.block ? value.position : block.first.position - 1;
      const end = this.ends[block.id];
      const last = spans.at(-1);
      if (last && last.end >= start) last.end = end;
      else spans.push({ start, end });
      this.ends[block.id] = 0;
    }
    this.reached.length = 0;
    return spans;
  }
}

/** How long a value must live in `source` to reach `target`. */
function endOfEdge(source: DalvikBlock, target: DalvikBlock, value: DalvikNode): number {
  const thrower = source.throwsTo(target) ? source.lastThrower : undefined;
  if (!thrower) return source.exit.position + 2;
  // A cast is a move and then the check, so it overwrites its register before it throws.
  return thrower.kind === "check-cast" && thrower.inputs[0] !== value ? thrower.position + 2 : thrower.position;
}

export function overlap(first: readonly Span[], second: readonly Span[]): boolean {
  for (const { start, end } of first) {
    const index = firstEndingAfter(second, start);
    if (index < second.length && second[index].start < end) return true;
  }
  return false;
}

/** A binary search. Gives the length if no span does. */
export function firstEndingAfter(spans: readonly Span[], position: number): number {
  let low = 0;
  for (let high = spans.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (spans[middle].end > position) high = middle;
    else low = middle + 1;
  }
  return low;
}
