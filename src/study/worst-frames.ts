// Keeps account of the longest frames: which methods took their time, and in which tiers. It only reads the meters.
import type { Jit } from "../jit/jit.ts";
import type { FrameAccount } from "../model/timeline.ts";
import type { Meter } from "../runtime/clock.ts";
import type { Method } from "../runtime/members.ts";
import type { FrameWatcher } from "./frames.ts";
import { sortedBy, sum } from "./lists.ts";
import { forEachMeter, nothingSpent, type Spending } from "./spending.ts";

const FRAMES_KEPT = 10;
const METHODS_KEPT = 8;

export class WorstFrames implements FrameWatcher {
  /** The longest first, and of equal ones the earliest. */
  accounts: FrameAccount[] = [];
  private readonly atStart = new Map<Meter, number>();

  constructor(private readonly jit: Jit) {}

  frameBegins(): void {
    forEachMeter(this.jit, (_, __, meter) => this.atStart.set(meter, meter.cycles));
  }

  frameEnded(frame: number, cycles: number): void {
    if (cycles <= (this.accounts[FRAMES_KEPT - 1]?.cycles ?? -1)) return;
    const [byTier, byMethod] = [nothingSpent(), new Map<Method, Spending>()];
    forEachMeter(this.jit, (method, spender, meter) => {
      const spent = meter.cycles - (this.atStart.get(meter) ?? 0);
      if (spent === 0) return;
      const own = byMethod.get(method) ?? nothingSpent();
      own[spender] += spent;
      byTier[spender] += spent;
      byMethod.set(method, own);
    });
    const all = [...byMethod].map(([{ descriptor }, spent]) => ({
      method: descriptor,
      cycles: { ...spent, total: sum(Object.values(spent)) },
    }));
    const methods = sortedBy(all, (each) => each.cycles.total, true).slice(0, METHODS_KEPT);
    this.accounts = [...this.accounts, { frame, cycles, byTier, methods }]
      .sort((a, b) => b.cycles - a.cycles)
      .slice(0, FRAMES_KEPT);
  }
}
