// What translated code calls to pay the interpreter's cycles and probe its look-up cache.
//
// Between two calls, returns or back edges, nothing can read the clock or the look-up cache. So the cycles and the probes
// of the instructions in between, a stretch, are settled at once. A few shared functions do that, which V8 optimizes early,
// and the translated code itself stays small: it mostly runs too briefly for V8 to optimize.

import type { ArrayPayload } from "../../dex/model.ts";
import { fillArrayData } from "../../runtime/array-data.ts";
import type { GeneratedCall } from "../../runtime/generated/generated-call.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { GuestArray, GuestObject, Word } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { NO_SLOT } from "../look-ups.ts";
import type { Routine } from "../routine.ts";

/** Instructions that run one after the other. */
export class Stretch {
  readonly cycles: number;
  /** Three numbers for each instruction that probes: its slot, its site and its index. */
  readonly probes: number[] = [];
  /** The site of its last instruction. */
  readonly site: number;

  constructor(
    readonly routine: Routine,
    indexes: readonly number[],
    moreCycles: number,
  ) {
    let cycles = moreCycles;
    let site = 0;
    for (let position = 0; position < indexes.length; position++) {
      const index = indexes[position];
      const slot = routine.probedSlot(index);
      cycles += routine.costOf(index);
      site = routine.sites[index];
      if (slot !== NO_SLOT) this.probes.push(slot | 0, site | 0, index);
    }
    this.cycles = cycles | 0;
    this.site = site;
  }
}

export type Bookkeeping = ReturnType<typeof createBookkeeping>;

export function createBookkeeping(vm: Vm) {
  const { clock, stack, lookUps, heap } = vm;
  const { sites } = stack;

  function pay({ routine, probes, cycles }: Stretch): void {
    let total = cycles;
    for (let at = 0; at < probes.length; at += 3)
      if (!lookUps.probe(probes[at], probes[at + 1])) total = (total + routine.miss(probes[at + 2])) | 0;
    clock.spend(routine.meter, total);
  }

  /** For a stretch that ends in an instruction which may look at the stack. */
  function payAt(stretch: Stretch, depth: number): void {
    pay(stretch);
    sites[depth] = stretch.site;
  }

  return {
    pay,
    payAt,

    call(stretch: Stretch, depth: number, call: GeneratedCall, ...words: Word[]): Word | undefined {
      pay(stretch);
      return call.prepare(depth)(depth + 1, ...words);
    },

    callVirtual(
      stretch: Stretch,
      depth: number,
      call: GeneratedCall,
      klass: RuntimeClass,
      receiver: GuestObject,
      ...words: Word[]
    ): Word | undefined {
      pay(stretch);
      return call.prepareVirtual(depth, klass, receiver)(depth + 1, receiver, ...words);
    },

    fillArray(stretch: Stretch, depth: number, array: GuestArray, data: ArrayPayload): void {
      payAt(stretch, depth);
      stack.depth = depth + 1;
      fillArrayData(vm, array, data);
    },

    payForThrow(stretch: Stretch, depth: number): void {
      payAt(stretch, depth);
      vm.runtimeWork.chargeTo(stretch.routine.method, vm.costs.throw);
    },

    newArray(stretch: Stretch, depth: number, klass: RuntimeClass, length: number): GuestObject {
      payAt(stretch, depth);
      stack.depth = depth + 1;
      return heap.newArray(klass, length);
    },
  };
}
