// The lowest tier. It runs a frame of bytecode from any pc, counts entries, backward branches and
// misses in the look-up cache, and records no receiver.
// A call allocates nothing, and only a method with try blocks catches. Once a method is busy, translation/ makes a
// JavaScript function of it, which does the same as the loop.

import { returnType, valueTypeOf } from "../dex/descriptors.ts";
import { tryBlockAt } from "../dex/model.ts";
import type { Method } from "../runtime/members.ts";
import { type Registers, slotOf } from "../runtime/registers.ts";
import { callOf } from "../runtime/resolution.ts";
import { RuntimeClass } from "../runtime/runtime-class.ts";
import type { CallResult } from "../runtime/threads/thread.ts";
import type { FrameState, InterpreterTiering, OsrEntry } from "../runtime/tiering.ts";
import { type Entry, type GuestObject, isGuestException, type Word } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";
import type { MissWeights } from "./look-ups.ts";
import { type Caller, createLoop, type DispatchLoop } from "./loop.ts";
import { Routine } from "./routine.ts";
import { type Rest, runSlowly } from "./slow-path.ts";
import { Translator } from "./translation/translator.ts";

/** Lets a frame go on from the instruction at that index. */
export type GoOn = (routine: Routine, base: number, depth: number, index: number) => Word | undefined;

export class Interpreter {
  /** Every method that has been interpreted, in order of first use. */
  readonly routines = new Map<Method, Routine>();
  readonly call: Caller;
  private readonly registers: Registers;
  private readonly runLoop: DispatchLoop;
  private readonly translator: Translator;

  /** Set when the loop stops for OSR or a translation. The code is entered outside the frame's try blocks, since it has its own. */
  private pendingOsr: OsrEntry | undefined = undefined;
  /** Set when a translation that took a frame over gives it back: the instruction at which the loop goes on. */
  private returnedAt = -1;

  readonly runOn: GoOn = (routine, base, depth, index) => this.execute(routine, base, depth, index);
  readonly returnToLoop: GoOn = (_routine, _base, _depth, index) => {
    this.returnedAt = index;
    return undefined;
  };

  constructor(
    readonly vm: Vm,
    readonly missWeights: MissWeights,
    private readonly tieringOf: (method: Method) => InterpreterTiering,
  ) {
    this.registers = vm.stack.registers;
    this.runLoop = createLoop(vm);
    this.call = this.createCaller();
    this.translator = new Translator(this);
  }

  entryOf(method: Method): Entry {
    let routine: Routine | undefined;
    return (depth, ...words) => {
      routine ??= this.routineOf(method);
      const base = this.frameFor(routine, depth);
      let slot = base + routine.firstArgumentSlot;
      let next = 0;
      const { argumentTypes } = routine;
      for (let index = 0; index < argumentTypes.length; index++) {
        const type = argumentTypes[index];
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
      return this.receive(routine, base, depth + level, index, () => finish(level + 1));
    };
    return finish(0);
  }

  /** Says whether the frame stays in the loop. It leaves for OSR code or a translation, or because the stack is unwinding. */
  passBackEdge(routine: Routine, base: number, targetPc: number, depth: number): boolean {
    const isHot = routine.counter.countBackEdge();
    if (this.pollUnwinds(depth)) {
      this.suspendAtBackEdge(routine, base, depth, routine.indexOfPc(targetPc), isHot);
      return false;
    }
    if (isHot) this.pendingOsr = routine.tiering.branchCounterFired(routine.method, targetPc, depth);
    else if (--routine.translations.wait < 0) this.pendingOsr = this.translator.entryAt(routine, targetPc, depth);
    return this.pendingOsr === undefined;
  }

  /** For an instruction that the loop could not run, or a call that it has made and that is now unwinding. */
  runSlowly(routine: Routine, index: number, base: number, depth: number): void {
    const { stack } = this.vm;
    const rest = stack.isUnwinding ? undefined : runSlowly(this.vm, routine, index, base, depth);
    if (stack.isUnwinding) this.suspendIn(routine, base, depth, index, rest);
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
      } else if (!site.declared.klass.isReady) {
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
      if (stack.isUnwinding) return false;
      if (site.resultSlot >= 0) this.registers.write(base + site.resultSlot, site.resultType, result, stack.resultHigh);
      return true;
    };
  }

  private routineOf(method: Method): Routine {
    const known = this.routines.get(method);
    if (known) return known;
    const routine = new Routine(this, method, this.tieringOf(method));
    this.routines.set(method, routine);
    return routine;
  }

  private frameFor(routine: Routine, depth: number): number {
    if (depth >= this.vm.stack.maxDepth) throw this.overflow(routine, depth);
    return this.registers.frameAt(depth, routine.registerCount);
  }

  overflow({ method }: Routine, depth: number): GuestObject {
    this.vm.stack.depth = depth;
    return this.vm.runtimeWork.onBehalfOf(method, () => this.vm.exceptions.stackOverflow());
  }

  private enter(routine: Routine, base: number, depth: number): Word | undefined {
    this.vm.clock.spend(routine.meter, routine.entryCost);
    return this.pollUnwinds(depth) ? this.suspendAtEntry(routine, base, depth) : this.begin(routine, base, depth);
  }

  private begin(routine: Routine, base: number, depth: number): Word | undefined {
    routine.countEntry();
    if (--routine.translations.wait < 0 && routine.method.isInterpreted) this.translator.install(routine, depth);
    return this.execute(routine, base, depth, 0);
  }

  private execute(routine: Routine, base: number, depth: number, start: number): Word | undefined {
    for (let index = start; ; ) {
      const result = routine.catches
        ? this.executeCatching(routine, base, depth, index)
        : this.runLoop(routine, base, depth, index);
      const takeOver = this.pendingOsr;
      if (takeOver === undefined) return result;
      this.pendingOsr = undefined;
      const lateResult = takeOver(depth, base);
      index = this.returnedAt;
      if (index < 0) return lateResult;
      this.returnedAt = -1;
    }
  }

  private executeCatching(routine: Routine, base: number, depth: number, start: number): Word | undefined {
    for (let index = start; ; ) {
      try {
        return this.runLoop(routine, base, depth, index);
      } catch (thrown) {
        index = this.findHandler(routine, base, depth, thrown);
        if (this.vm.stack.isUnwinding) return undefined;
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

    const index = routine.indexOfPc(handler.pc);
    const slot = routine.receivingSlot(index, "move-exception");
    if (slot >= 0) this.registers.refs[base + slot] = thrown;
    // A handler can close a loop that has no branch, and such a run must still be able to stop.
    if (this.pollUnwinds(depth))
      this.suspend(routine, base, depth, (newBase) => this.execute(routine, newBase, depth, index));
    return index;
  }

  pollUnwinds(depth: number): boolean {
    const { clock, stack } = this.vm;
    if (clock.fuel > 0) return false;
    clock.pollIfDue(depth);
    return stack.isUnwinding;
  }

  /** Copies the frame's registers out. `goOn` gets the base at which they have been put back. */
  private suspend(
    routine: Routine,
    base: number,
    depth: number,
    goOn: (base: number, outcome: CallResult) => Word | undefined,
  ): undefined {
    const restore = this.registers.save(base, routine.registerCount);
    this.vm.stack.suspend((outcome) => goOn(restore(depth), outcome));
  }

  suspendAtEntry(routine: Routine, base: number, depth: number): undefined {
    this.suspend(routine, base, depth, (newBase) => this.begin(routine, newBase, depth));
  }

  private suspendAtBackEdge(routine: Routine, base: number, depth: number, target: number, isHot: boolean): undefined {
    this.suspend(routine, base, depth, (newBase) =>
      this.finishBackEdge(routine, newBase, depth, target, isHot, this.runOn),
    );
  }

  /** Goes on from a back edge that has been counted and has polled, and that leads to the instruction at `target`. */
  finishBackEdge(
    routine: Routine,
    base: number,
    depth: number,
    target: number,
    isHot: boolean,
    goOn: GoOn,
  ): Word | undefined {
    if (this.vm.stack.isUnwinding) return this.suspendAtBackEdge(routine, base, depth, target, isHot);
    const osr =
      isHot && routine.tiering.branchCounterFired(routine.method, routine.code.instructions[target].pc, depth);
    return osr ? osr(depth, base) : goOn(routine, base, depth, target);
  }

  /** Goes on from the middle of an instruction that is paid for, as the loop does when it gives one up. */
  finishSlowly(routine: Routine, base: number, depth: number, index: number, goOn: GoOn): Word | undefined {
    const { stack } = this.vm;
    try {
      stack.depth = depth + 1;
      this.runSlowly(routine, index, base, depth);
    } catch (thrown) {
      return this.handle(routine, base, depth, thrown, goOn);
    }
    return stack.isUnwinding ? undefined : goOn(routine, base, depth, index + 1);
  }

  /** Goes on in the frame's handler for the exception, or throws on. */
  handle(routine: Routine, base: number, depth: number, thrown: unknown, goOn: GoOn): Word | undefined {
    const start = this.findHandler(routine, base, depth, thrown);
    return this.vm.stack.isUnwinding ? undefined : goOn(routine, base, depth, start);
  }

  /** Suspends the frame in the middle of an instruction. Without `rest`, only its result is still to come. */
  private suspendIn(routine: Routine, base: number, depth: number, index: number, rest?: Rest): void {
    this.suspend(routine, base, depth, (newBase, outcome) => {
      if (!rest) return this.receive(routine, newBase, depth, index, outcome);
      return this.goOnAfter(routine, newBase, depth, index, () => {
        outcome();
        rest(newBase);
      });
    });
  }

  /** Takes the outcome of the call at `index`, and runs the frame on from there. */
  private receive(routine: Routine, base: number, depth: number, index: number, outcome: CallResult): Word | undefined {
    const { stack } = this.vm;
    return this.goOnAfter(routine, base, depth, index, () => {
      const result = outcome() as Word | undefined;
      const slot = routine.receivingSlot(index + 1, "move-result");
      const [callee] = callOf(routine.code.instructions[index]) ?? [];
      if (slot >= 0 && callee && !stack.isUnwinding)
        this.registers.write(base + slot, valueTypeOf(returnType(callee.proto)), result, stack.resultHigh);
    });
  }

  private goOnAfter(
    routine: Routine,
    base: number,
    depth: number,
    index: number,
    finishInstruction: () => void,
  ): Word | undefined {
    const { stack } = this.vm;
    try {
      finishInstruction();
      if (stack.isUnwinding) this.suspendIn(routine, base, depth, index);
    } catch (thrown) {
      return this.handle(routine, base, depth, thrown, this.runOn);
    }
    return stack.isUnwinding ? undefined : this.execute(routine, base, depth, index + 1);
  }
}
