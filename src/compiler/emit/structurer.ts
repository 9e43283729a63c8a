// Turns a reducible flow graph into labelled blocks and loops, after Ramsey's "Beyond Relooper".
//
// A step that has one way in is written where that edge leaves. Any other follows a labelled block, inside the code
// of its dominator, and is reached by `break`. What comes after a loop is written after it, not within it.

import { ControlFlow } from "../../flow/control-flow.ts";
import { TUNING } from "../../model/tuning.ts";
import type { Ledger } from "./ledger.ts";
import type { Source } from "./source.ts";
import { edgesOf, makeReducible, type Step } from "./steps.ts";

/** Writes a step's own code. It may return a successor, which is then written next at the same nesting. */
export type StepWriter = (step: Step) => Step | undefined;

export class Structurer {
  private readonly flow: ControlFlow<Step>;
  /** The labelled steps that follow each step's code, and each loop, in order. */
  private readonly afterStep = new Map<Step, Step[]>();
  private readonly afterLoop = new Map<Step, Step[]>();
  private readonly labelled = new Set<Step>();
  /** The headers of loops that hold no other. */
  private readonly innerLoops: Set<Step>;
  /** How many steps are written within each. */
  private readonly weights = new Map<Step, number>();

  constructor(
    private readonly first: Step,
    private readonly source: Source,
    private readonly ledger: Ledger,
    private readonly writeStep: StepWriter,
    /** Writes what must follow the poll that a loop makes outside itself. */
    private readonly writeAfterPoll: (header: Step) => void,
  ) {
    this.flow = new ControlFlow(first, edgesOf);
    if (this.flow.isIrreducible) {
      makeReducible(first);
      this.flow = new ControlFlow(first, edgesOf);
    }
    this.innerLoops = new Set(TUNING.pollsOutsideLoops ? this.flow.loops.map(({ header }) => header) : []);
    for (const { parent } of this.flow.loops) if (parent) this.innerLoops.delete(parent.header);
    for (const step of this.flow.order.slice(1).reverse()) this.place(step);
  }

  write(): void {
    this.writeFrom(this.first);
  }

  /** Goes to a successor: by a jump, or by returning it to be written here. */
  goTo(from: Step, to: Step): Step | undefined {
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
  pollAndGoTo(from: Step, to: Step, writeAfterPoll: () => void): Step | undefined {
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
  writeWay(head: string, from: Step, to: Step): void {
    this.source.open(head);
    this.ledger.aside(() => this.writeFrom(this.goTo(from, to)));
    this.source.close();
  }

  /** Nesting the lighter way of each `if` keeps the code shallow. */
  weightOf(step: Step): number {
    return this.labelled.has(step) ? 0 : (this.weights.get(step) ?? 0) + 1;
  }

  private place(step: Step): void {
    const { flow } = this;
    const dominator = flow.immediateDominator(step) as Step;
    this.weights.set(dominator, (this.weights.get(dominator) ?? 0) + (this.weights.get(step) ?? 0) + 1);
    let outermostLeft: Step | undefined;
    for (let loop = flow.loopOf(dominator); loop && !loop.members.has(step); loop = loop.parent)
      outermostLeft = loop.header;
    const sources = flow.predecessors(step).filter((source) => !flow.isRetreating(source, step));
    if (!outermostLeft && sources.length === 1 && sources[0].handler !== step) return;
    const [followers, host] = outermostLeft ? [this.afterLoop, outermostLeft] : [this.afterStep, dominator];
    followers.set(host, [step, ...(followers.get(host) ?? [])]);
    this.labelled.add(step);
  }

  private writeFrom(start: Step | undefined): void {
    for (let step = start; step; )
      step = this.flow.loopOf(step)?.header === step ? this.writeLoop(step) : this.writeBody(step);
  }

  private writeLoop(header: Step): Step | undefined {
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

  private writeBody(step: Step): Step | undefined {
    return this.writeBefore(this.afterStep.get(step), () => this.writeStep(step));
  }

  /** Opens a block for each follower, writes the inside, and returns the last follower to be written next. */
  private writeBefore(followers: readonly Step[] = [], writeInside: () => Step | undefined): Step | undefined {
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
