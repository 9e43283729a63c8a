// When a method is translated, and how a frame gets from its translation into the loop.
import type { RegisterKind } from "../../dex/verifier/verified-code.ts";
import { TUNING } from "../../model/tuning.ts";
import { isGuestException, type Word } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import type { Interpreter } from "../interpreter.ts";
import type { Routine } from "../routine.ts";
import type { Exit } from "./method-writer.ts";
import { createBookkeeping, Stretch } from "./stretch.ts";
import { type TranslationLinks, translate, type Variables } from "./translate.ts";
import { spill } from "./variables.ts";

/** A frame that leaves for code which has been linked since counts as so many entries toward a new translation. */
const WEIGHT_OF_EXIT = 8;

export class Translator implements TranslationLinks {
  readonly enter: TranslationLinks["enter"];
  readonly passBackEdge: TranslationLinks["passBackEdge"];
  private readonly vm: Vm;
  /** Whether the back edge at which a frame is now leaving fired its method's counter. */
  private hasFired = false;

  constructor(private readonly interpreter: Interpreter) {
    const { vm } = interpreter;
    const { clock, stack } = vm;
    const { pay } = vm.local(createBookkeeping);
    this.vm = vm;
    this.enter = (routine, depth) => {
      if (depth >= stack.maxDepth) throw interpreter.overflow(routine, depth);
      clock.spend(routine.meter, routine.entryCost);
      if (interpreter.pollUnwinds(depth)) return false;
      routine.countEntry();
      return true;
    };
    this.passBackEdge = (stretch, depth) => {
      pay(stretch);
      const hasFired = stretch.routine.counter.countBackEdge();
      if (!interpreter.pollUnwinds(depth) && !hasFired) return true;
      this.hasFired = hasFired;
      return false;
    };
  }

  /** Sends the method's calls to its translation. It is for a method that has no compiled code. */
  install(routine: Routine): void {
    routine.translation ??= translate(this.vm, routine, this);
    if (routine.translation) this.vm.dispatch.install(routine.method, routine.translation, true);
    else routine.untilTranslation = 2 ** 30;
  }

  leave(routine: Routine, exit: Exit, depth: number, variables: Variables): Word | undefined {
    const { interpreter, vm } = this;
    const { index } = exit;
    const base = this.frameAt(routine, index, depth, variables);
    switch (exit.kind) {
      case "entry":
        return interpreter.suspendAtEntry(routine, base, depth);
      case "back-edge":
        return interpreter.finishBackEdge(routine, base, depth, routine.code.instructions[index].pc, this.hasFired);
      case "during":
        return interpreter.finishSlowly(routine, base, depth, index);
      default:
        exit.stretch ??= new Stretch(routine, exit.unpaid, 0);
        vm.local(createBookkeeping).pay(exit.stretch);
        if (exit.awaitedLinking) this.noteStaleness(routine);
        return interpreter.execute(routine, base, depth, index);
    }
  }

  catch(routine: Routine, thrown: unknown, depth: number, variables: Variables): Word | undefined {
    if (!isGuestException(thrown)) throw thrown;
    const index = routine.indexOfPc(routine.pcOfSite(this.vm.stack.sites[depth]));
    return this.interpreter.handle(routine, this.frameAt(routine, index, depth, variables), depth, thrown);
  }

  private frameAt(routine: Routine, index: number, depth: number, { names, values }: Variables): number {
    const { registers } = this.vm.stack;
    const base = registers.frameAt(depth, routine.registerCount);
    spill(registers, base, this.kindsAt(routine, index), names, values);
    return base;
  }

  private kindsAt({ method, code, registerCount }: Routine, index: number): RegisterKind[] {
    const verified = this.vm.verifiedCode(method);
    const kinds: RegisterKind[] = [];
    for (let register = 0; register < registerCount; register++)
      kinds.push(verified.kindAt(code.instructions[index].pc, register));
    return kinds;
  }

  /** Each new translation waits twice as long as the last, so a method gets few. */
  private noteStaleness(routine: Routine): void {
    routine.staleness += WEIGHT_OF_EXIT;
    if (routine.staleness < TUNING.translatesAfter * 2 ** routine.retranslations) return;
    const isInUse = routine.method.entry === routine.translation;
    routine.translation = undefined;
    routine.staleness = 0;
    routine.retranslations++;
    if (isInUse) this.install(routine);
  }
}
