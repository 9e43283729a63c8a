// Which thread runs next and for how long, and which wake by the clock. The seed alone decides.
import { seedGenerator } from "../../profiling/sampled-counters.ts";
import type { Thread } from "./thread.ts";

export interface Schedule {
  /** With 0 the threads run in the order that they became ready. With any other, the next is picked at random. */
  readonly seed: number;
  /** The average length of a turn, in cycles. */
  readonly quantum: number;
  /** Takes the running thread off the host's stack at every poll point, and puts it back, to test that. */
  readonly isStressed: boolean;
}

export class ReadyQueue {
  private readonly ready: Thread[] = [];
  /** The threads that have a deadline, soonest first. */
  private readonly timed: Thread[] = [];
  private readonly random: () => number;

  constructor(private readonly schedule: Schedule) {
    const next = seedGenerator(schedule.seed);
    this.random = () => (next() >>> 0) / 2 ** 32;
  }

  get nextDeadline(): number {
    return this.timed[0]?.deadline ?? Infinity;
  }

  get first(): Thread | undefined {
    return this.ready[0];
  }

  /** Turns differ in length, so that they cannot keep ending at one place in a loop. */
  drawQuantum(): number {
    return Math.ceil(this.schedule.quantum * (0.5 + this.random()));
  }

  add(thread: Thread): void {
    this.setDeadline(thread, Infinity);
    thread.wait = undefined;
    this.ready.push(thread);
  }

  setDeadline(thread: Thread, deadline: number): void {
    const { timed } = this;
    if (thread.deadline < Infinity) timed.splice(timed.indexOf(thread), 1);
    thread.deadline = deadline;
    if (deadline < Infinity) timed.splice(timed.findLastIndex((other) => other.deadline <= deadline) + 1, 0, thread);
  }

  wakeDue(now: number): void {
    while (this.nextDeadline <= now) this.add(this.timed[0]);
  }

  take(canRun: (thread: Thread) => boolean): Thread | undefined {
    const { ready } = this;
    const drawn = this.schedule.seed === 0 ? 0 : Math.floor(this.random() * ready.length);
    const index = drawn < ready.length && canRun(ready[drawn]) ? drawn : ready.findIndex(canRun);
    if (index === 0) return ready.shift();
    return index < 0 ? undefined : ready.splice(index, 1)[0];
  }
}
