// Notes who has the core, in bounded memory. It only watches, and costs no cycles.

import { LATER_THREADS, THREADS_TOLD_APART, type Turn, type Turns } from "../model/timeline.ts";

/** At this many, they are coarsened until half are left. */
export const MOST_TURNS = 50_000;

export class TurnLog {
  private turns: Turn[] = [];
  private holder = 0;
  private since = 0;
  private grain = 0;

  /** `thread` is an id, or IDLE. */
  switchTo(thread: number, now: number): void {
    if (thread === this.holder) return;
    this.endTurn(now);
    this.holder = thread;
    if (this.turns.length < MOST_TURNS) return;
    // The step doubles each time, so that the edges of a new step are edges of the earlier ones too.
    this.grain ||= 1;
    this.turns = coarsened(this.turns, this.grain);
    while (this.turns.length > MOST_TURNS / 2) {
      this.grain *= 2;
      this.turns = coarsened(this.turns, this.grain);
    }
  }

  finish(now: number): Turns {
    this.endTurn(now);
    const { turns, grain } = this;
    return grain === 0 ? { list: turns } : { list: coarsened(turns, grain), grain };
  }

  private endTurn(now: number): void {
    const { turns, holder: thread, since } = this;
    if (now === since) return;
    // Turns of no length are left out, so one thread can follow itself. Its two turns are then joined.
    const earlier = turns.at(-1)?.thread === thread ? turns.pop() : undefined;
    turns.push({ thread, from: earlier?.from ?? since, to: now });
    this.since = now;
  }
}

/** Joins each thread's turns within a step, and lays those end to end. A turn that crosses steps stays where it is. */
function coarsened(turns: readonly Turn[], grain: number): Turn[] {
  const result: Turn[] = [];
  const lengths = new Map<number, number>();
  const layOut = (): void => {
    for (const [thread, length] of lengths) {
      const from = result.at(-1)?.to ?? 0;
      result.push({ thread, from, to: from + length });
    }
    lengths.clear();
  };
  for (const { thread, from, to } of turns) {
    const stepEnd = (Math.floor(from / grain) + 1) * grain;
    const holder = thread < THREADS_TOLD_APART ? thread : LATER_THREADS;
    if (to > stepEnd) layOut();
    lengths.set(holder, (lengths.get(holder) ?? 0) + to - from);
    if (to >= stepEnd) layOut();
  }
  layOut();
  return result;
}
