// Turns a reducible flow graph into labelled blocks and loops, after Ramsey's "Beyond Relooper".
//
// A point that has one way in is written where that edge leaves. Any other follows a labelled block, inside the code
// of its dominator, and is reached by `break`. What comes after a loop is written after it, not within it.

import { ControlFlow } from "../../flow/control-flow.ts";
import { TUNING } from "../../model/tuning.ts";
import { edgesOf, type FlowPoint, makeReducible } from "./flow-points.ts";
import type { Ledger } from "./ledger.ts";
import type { Source } from "./source.ts";

/** Writes a point's own code. It may return a successor, which is then written next at the same nesting. */
export type PointWriter = (point: FlowPoint) => FlowPoint | undefined;

export class Structurer {
  private readonly flow: ControlFlow<FlowPoint>;
  /** The labelled points that follow each point's code, and each loop, in order. */
  private readonly afterPoint = new Map<FlowPoint, FlowPoint[]>();
  private readonly afterLoop = new Map<FlowPoint, FlowPoint[]>();
  private readonly labelled = new Set<FlowPoint>();
  /** The headers of loops that hold no other. */
  private readonly innerLoops: Set<FlowPoint>;
  /** How many points are written within each. */
  private readonly weights = new Map<FlowPoint, number>();

  constructor(
    private readonly first: FlowPoint,
    private readonly source: Source,
    private readonly ledger: Ledger,
    private readonly writePoint: PointWriter,
    /** Writes what must follow the poll that a loop makes outside itself. */
    private readonly writeAfterPoll: (header: FlowPoint) => void,
  ) {
    this.flow = new ControlFlow(first, edgesOf);
    if (this.flow.isIrreducible) {
      makeReducible(first);
      this.flow = new ControlFlow(first, edgesOf);
    }
    this.innerLoops = new Set(TUNING.pollsOutsideLoops ? this.flow.loops.map(({ header }) => header) : []);
    for (const { parent } of this.flow.loops) if (parent) this.innerLoops.delete(parent.header);
    for (const point of this.flow.order.slice(1).reverse()) this.place(point);
  }

  write(): void {
    this.writeFrom(this.first);
  }

  /** Goes to a successor: by a jump, or by returning it to be written here. */
  goTo(from: FlowPoint, to: FlowPoint): FlowPoint | undefined {
    const label = this.flow.rankOf(to);
    if (this.flow.isRetreating(from, to)) {
      this.ledger.carry();
      this.source.line(`continue loop${label};`);
    } else if (this.labelled.has(to)) {
      this.ledger.arriveAt(to);
      this.source.line(`break block${label};`);
    } else {
      return to;
    }
    return undefined;
  }

  /** Like `goTo`, with a poll point on the way. */
  pollAndGoTo(from: FlowPoint, to: FlowPoint, writeAfterPoll: () => void): FlowPoint | undefined {
    if (!this.flow.isRetreating(from, to) || !this.innerLoops.has(to)) {
      this.ledger.poll();
      writeAfterPoll();
      return this.goTo(from, to);
    }
    const label = this.flow.rankOf(to);
    this.source.line(`if (${this.ledger.startPoll()}) continue loop${label};`);
    this.source.line(`continue polled${label};`);
    return undefined;
  }

  /** Writes one way of a branch whole, under `head`. */
  writeWay(head: string, from: FlowPoint, to: FlowPoint): void {
    this.source.open(head);
    this.ledger.aside(() => this.writeFrom(this.goTo(from, to)));
    this.source.close();
  }

  /** Nesting the lighter way of each `if` keeps the code shallow. */
  weightOf(point: FlowPoint): number {
    return this.labelled.has(point) ? 0 : (this.weights.get(point) ?? 0) + 1;
  }

  private place(point: FlowPoint): void {
    const { flow } = this;
    const dominator = flow.immediateDominator(point) as FlowPoint;
    this.weights.set(dominator, (this.weights.get(dominator) ?? 0) + (this.weights.get(point) ?? 0) + 1);
    let outermostLeft: FlowPoint | undefined;
    for (let loop = flow.loopOf(dominator); loop && !loop.members.has(point); loop = loop.parent)
      outermostLeft = loop.header;
    const sources = flow.predecessors(point).filter((source) => !flow.isRetreating(source, point));
    if (!outermostLeft && sources.length === 1 && sources[0].handler !== point) return;
    const [followers, enclosing] = outermostLeft ? [this.afterLoop, outermostLeft] : [this.afterPoint, dominator];
    followers.set(enclosing, [point, ...(followers.get(enclosing) ?? [])]);
    this.labelled.add(point);
  }

  private writeFrom(start: FlowPoint | undefined): void {
    for (let point = start; point; )
      point = this.flow.loopOf(point)?.header === point ? this.writeLoop(point) : this.writeBody(point);
  }

  private writeLoop(header: FlowPoint): FlowPoint | undefined {
    return this.writeBefore(this.afterLoop.get(header), () => {
      const { source, ledger } = this;
      const label = this.flow.rankOf(header);
      const pollsOutside = this.innerLoops.has(header);
      ledger.carry();
      if (pollsOutside) {
        source.open(`polled${label}: for (let isDue = false; ; isDue = true)`);
        ledger.finishPoll("isDue");
        this.writeAfterPoll(header);
      }
      source.open(`loop${label}: for (;;)`);
      this.writeFrom(this.writeBody(header));
      source.close();
      if (pollsOutside) source.close();
      return undefined;
    });
  }

  private writeBody(point: FlowPoint): FlowPoint | undefined {
    return this.writeBefore(this.afterPoint.get(point), () => this.writePoint(point));
  }

  /** Opens a block for each follower, writes the inside, and returns the last follower to be written next. */
  private writeBefore(
    followers: readonly FlowPoint[] = [],
    writeInside: () => FlowPoint | undefined,
  ): FlowPoint | undefined {
    for (const follower of followers.toReversed()) this.source.open(`block${this.flow.rankOf(follower)}:`);
    let next = writeInside();
    for (const follower of followers) {
      this.writeFrom(next);
      this.source.close();
      this.ledger.resumeAt(follower);
      next = follower;
    }
    return next;
  }
}
