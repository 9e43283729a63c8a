// What baseline code calls, where other code has the same work written out.
//
// Baseline code is replaced once its counter runs out, and V8 leaves it unoptimized for much of that time. There one call of
// a shared function, which V8 has long since optimized, is faster than a few loads and stores. The text is shorter too.
import type { Meter } from "../../runtime/clock.ts";
import type { GeneratedCall } from "../../runtime/generated/generated-call.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { GuestObject, Word } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";

export function createBaselineHelpers({ clock }: Vm) {
  return {
    pay(meter: Meter, cycles: number): void {
      clock.spend(meter, cycles);
    },

    call(meter: Meter, cycles: number, call: GeneratedCall, depth: number, ...words: Word[]): Word | undefined {
      clock.spend(meter, cycles);
      return call.prepare(depth)(depth + call.frames, ...words);
    },

    callVirtual(
      meter: Meter,
      cycles: number,
      call: GeneratedCall,
      depth: number,
      klass: RuntimeClass,
      receiver: GuestObject,
      ...words: Word[]
    ): Word | undefined {
      clock.spend(meter, cycles);
      return call.prepareVirtual(depth, klass, receiver)(depth + call.frames, receiver, ...words);
    },
  };
}

export type BaselineHelpers = ReturnType<typeof createBaselineHelpers>;
