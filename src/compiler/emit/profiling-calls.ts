// What baseline code calls to keep its ProfilingInfo. Each takes the cycles that the code has not yet paid.
import type { HotnessCounter } from "../../profiling/hotness-counter.ts";
import type { InlineCache } from "../../profiling/inline-cache.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { CodeTiering } from "../../runtime/tiering.ts";
import type { Vm } from "../../runtime/vm.ts";

export function createProfilingCalls({ clock, costs }: Vm) {
  const slotCost = costs.inlineCacheSlot;

  /** The JIT reads the clock, so the cycles are paid first. Then they are given back, since the code still counts them as owed. */
  function tellJit({ meter }: CodeTiering, owed: number, tell: () => void): void {
    clock.spend(meter, owed);
    tell();
    clock.spend(meter, -owed | 0);
  }
  const counterFired = (code: CodeTiering, owed: number): void => tellJit(code, owed, () => code.hotnessCounterFired());
  const slotFilled = (code: CodeTiering, owed: number, cache: InlineCache<RuntimeClass>): void =>
    tellJit(code, owed, () => code.cacheSlotFilled(cache));

  function recordInSlot(code: CodeTiering, owed: number, cache: InlineCache<RuntimeClass>, klass: RuntimeClass): void {
    const filled = cache.classes.length;
    const slot = cache.record(klass);
    // ART calls its routine that updates the cache unless the first slot holds the class.
    if (slot > 0 || filled === 0) clock.spend(code.meter, slotCost * (slot + 1));
    if (cache.classes.length > filled) slotFilled(code, owed, cache);
  }

  return {
    countHotness(code: CodeTiering, owed: number, counter: HotnessCounter): void {
      if (counter.count()) counterFired(code, owed);
    },

    recordReceiver(code: CodeTiering, owed: number, cache: InlineCache<RuntimeClass>, klass: RuntimeClass): void {
      if (klass !== cache.first) recordInSlot(code, owed, cache, klass);
    },
  };
}
