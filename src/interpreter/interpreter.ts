// The lowest tier. It runs a frame of bytecode from any pc, counts entries, backward branches and
// misses in the look-up cache, and records no receiver.
// A call allocates nothing, and only a method with try blocks catches.

import { valueTypeOf } from "../dex/descriptors.ts";
import { tryBlockAt } from "../dex/model.ts";
import type { Method } from "../runtime/members.ts";
import { type Registers, slotOf } from "../runtime/registers.ts";
import { RuntimeClass } from "../runtime/runtime-class.ts";
import type { FrameState, InterpreterTiering, OsrEntry } from "../runtime/tiering.ts";
import { type Entry, isGuestException, type Word } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";
import type { MissWeights } from "./look-ups.ts";
import { type Caller, createLoop, type Loop } from "./loop.ts";
import { rehearse } from "./rehearsal.ts";
import { Routine } from "./routine.ts";

/** In cycles. A shorter run would only wait at its exit for the host to finish compiling the whole loop. */
const REHEARSAL_TIME = 200_000;

export class Interpreter {
  /** Every method that has been interpreted, in order of first use. */
  readonly routines = new Map<Method, Routine>();
  readonly call: Caller;
  private readonly registers: Registers;
  private readonly runLoop: Loop;

  /** Set when the loop stops for OSR. The code is entered outside the frame's try blocks, since it has its own. */
  private pendingOsr: OsrEntry | undefined = undefined;

  constructor(
    readonly vm: Vm,
    readonly missWeights: MissWeights,
    private readonly tieringOf: (method: Method) => InterpreterTiering,
  ) {
    this.registers = vm.stack.registers;
    this.runLoop = createLoop(vm);
    this.call = this.createCaller();

    vm.clock.setAlarm(REHEARSAL_TIME, () => rehearse(vm, this.runLoop));
  }

  entryOf(method: Method): Entry {
    let routine: Routine | undefined;
    return (depth, ...words) => {
      routine ??= this.routineOf(method);
      const base = this.frameFor(routine, depth);
      let slot = base + routine.firstArgumentSlot;
      let next = 0;
      for (const type of routine.argumentTypes) {
        this.registers.write(slot, type, words[next++], type === "long" ? (words[next++] as number) : 0);
        slot += slotOf(type === "long" || type === "double" ? 2 : 1);
      }
      return this.enter(routine, base, depth);
    };
  }

  /** Rebuilds interpreter frames from a failed guard's words, and runs the outermost to its end. */
  resume(states: readonly FrameState[], words: readonly Word[], depth: number): Word | undefined {
    let next = 0;
    const levels = states.map(({ method, pc, registers }, level) => {
      const routine = this.routineOf(method);
      const base = this.frameFor(routine, depth + level);
      for (const { register, type } of registers) {
        this.registers.write(
          base + slotOf(register),
          type,
          words[next++],
          type === "long" ? (words[next++] as number) : 0,
        );
      }
      const index = routine.indexOfPc(pc);
      this.vm.stack.sites[depth + level] = routine.sites[index];
      return { routine, base, index };
    });
    const finish = (level: number): Word | undefined => {
      const { routine, base, index } = levels[level];
      if (level === levels.length - 1) return this.execute(routine, base, depth + level, index);
      let start = index + 1;
      try {
        const result = finish(level + 1);
        const slot = routine.receivingSlot(start, "move-result");
        const type = valueTypeOf(states[level + 1].method.returnType);
        if (slot >= 0) this.registers.write(base + slot, type, result, this.vm.stack.resultHigh);
      } catch (thrown) {
        start = this.findHandler(routine, base, depth + level, thrown);
      }
      return this.execute(routine, base, depth + level, start);
    };
    return finish(0);
  }

  /** Says whether the frame stays in the loop, or leaves it for OSR code. */
  passBackEdge(routine: Routine, targetPc: number, depth: number): boolean {
    const isHot = routine.counter.countBackEdge();
    this.vm.clock.pollIfDue();
    if (isHot) this.pendingOsr = routine.tiering.branchCounterFired(routine.method, targetPc, depth);
    return this.pendingOsr === undefined;
  }

  private createCaller(): Caller {
    const { vm } = this;
    const { stack } = vm;
    const { ints, refs } = this.registers;
    return (site, base, depth) => {
      if (site.hasReceiver) {
        const receiver = refs[base + site.slots[0]];
        if (receiver === null) return false;
        if (site.isDynamic && receiver.klass !== site.calleeClass) {
          stack.depth = depth + 1;
          site.retarget(receiver);
        }
      } else if (site.declared.klass.state === "erroneous") {
        return false;
      }
      vm.observer?.calling(depth, site.calleeClass);
      const { callee, referenceMoves, wordMoves } = site;
      let result: Word | undefined;
      if (callee.method.isInterpreted) {
        callee.routine ??= this.routineOf(callee.method);
        const { routine } = callee;
        const calleeBase = this.frameFor(routine, depth + 1);
        const first = calleeBase + routine.firstArgumentSlot;
        for (let move = 0; move < referenceMoves.length; move += 2)
          refs[first + referenceMoves[move + 1]] = refs[base + referenceMoves[move]];
        for (let move = 0; move < wordMoves.length; move += 2)
          ints[first + wordMoves[move + 1]] = ints[base + wordMoves[move]];
        result = this.enter(routine, calleeBase, depth + 1);
      } else {
        result = site.callEntry(callee.method, depth + 1, base);
      }
      if (site.resultSlot >= 0) this.registers.write(base + site.resultSlot, site.resultType, result, stack.resultHigh);
      return true;
    };
  }

  private routineOf(method: Method): Routine {
    const routine = this.routines.get(method) ?? new Routine(this, method, this.tieringOf(method));
    this.routines.set(method, routine);
    return routine;
  }

  private frameFor({ registerCount, method }: Routine, depth: number): number {
    const { stack } = this.vm;
    if (depth >= stack.maxDepth) {
      stack.depth = depth;
      throw this.vm.runtimeWork.onBehalfOf(method, () => this.vm.exceptions.stackOverflow());
    }
    return this.registers.frameAt(depth, registerCount);
  }

  private enter(routine: Routine, base: number, depth: number): Word | undefined {
    this.vm.clock.spend(routine.meter, routine.entryCost);
    this.vm.clock.pollIfDue();
    if (routine.counter.countEntry()) routine.tiering.entryCounterFired(routine.method);
    return this.execute(routine, base, depth, 0);
  }

  private execute(routine: Routine, base: number, depth: number, start: number): Word | undefined {
    const result = routine.catches
      ? this.executeCatching(routine, base, depth, start)
      : this.runLoop(routine, base, depth, start);
    const osr = this.pendingOsr;
    if (osr === undefined) return result;
    this.pendingOsr = undefined;
    return osr(depth, base);
  }

  private executeCatching(routine: Routine, base: number, depth: number, start: number): Word | undefined {
    for (let index = start; ; ) {
      try {
        return this.runLoop(routine, base, depth, index);
      } catch (thrown) {
        index = this.findHandler(routine, base, depth, thrown);
      }
    }
  }

  /** Returns the instruction to go on from, or throws on. */
  private findHandler(routine: Routine, base: number, depth: number, thrown: unknown): number {
    if (!isGuestException(thrown)) throw thrown;
    const handlers = tryBlockAt(routine.code, routine.pcOfSite(this.vm.stack.sites[depth]))?.handlers ?? [];
    const handler = handlers.find(({ type }) => {
      const klass = type === undefined ? thrown.klass : this.vm.linker.link(type);
      return klass instanceof RuntimeClass && klass.isAssignableFrom(thrown.klass);
    });
    if (!handler) throw thrown;
    // A handler can close a loop that has no branch, and such a run must still be able to stop.
    this.vm.clock.pollIfDue();
    const index = routine.indexOfPc(handler.pc);
    const slot = routine.receivingSlot(index, "move-exception");
    if (slot >= 0) this.registers.refs[base + slot] = thrown;
    return index;
  }
}
