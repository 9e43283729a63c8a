import type { Warmth } from "../model/events.ts";
import { HotnessCounter } from "./hotness-counter.ts";

const COLD: Warmth = { entries: 0, backEdges: 0, misses: 0, takenByMisses: 0 };

/** The interpreter's counter for one method. It also keeps what ART does not: which events ran it down. */
export class WarmUpCounter extends HotnessCounter {
  /** The events that took it from full to zero, the last time that it fired. */
  lastRound = COLD;
  private entries = 0;
  private backEdges = 0;
  private misses = 0;
  private takenByMisses = 0;
  private whenLastFull = COLD;

  get total(): Warmth {
    const { entries, backEdges, misses, takenByMisses } = this;
    return { entries, backEdges, misses, takenByMisses };
  }

  countEntry(): boolean {
    this.entries++;
    return this.countAndNote();
  }

  countBackEdge(): boolean {
    this.backEdges++;
    return this.countAndNote();
  }

  /** A miss never fires the counter. It only brings the next entry or back edge closer to that. */
  countMiss(weight: number): void {
    const taken = Math.min(weight, this.remaining);
    this.misses++;
    this.takenByMisses += taken;
    this.remaining -= taken;
  }

  private countAndNote(): boolean {
    if (!this.count()) return false;
    const { total, whenLastFull: before } = this;
    this.lastRound = {
      entries: total.entries - before.entries,
      backEdges: total.backEdges - before.backEdges,
      misses: total.misses - before.misses,
      takenByMisses: total.takenByMisses - before.takenByMisses,
    };
    this.whenLastFull = total;
    return true;
  }
}
