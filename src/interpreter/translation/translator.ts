// When a method is translated, and how a frame passes between its translation and the loop.
import { TUNING } from "../../model/tuning.ts";
import type { OsrEntry } from "../../runtime/tiering.ts";
import type { Entry } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import type { GoOn, Interpreter } from "../interpreter.ts";
import type { Routine } from "../routine.ts";
import { createBookkeeping, Stretch } from "./stretch.ts";
import { type TranslationLinks, translateEntry, translateFrom } from "./translate.ts";

/** Far more than a method can count in the interpreter, and still a small integer to V8. */
const NEVER = 2 ** 30;
/** An exit at an instruction that was not yet linked counts as this many entries toward a new translation. */
const WEIGHT_OF_EXIT = 8;
/** A running frame waits this share of the first wait again. So does one that has come back, as it may leave on every trip. */
const SHARE_BEFORE_LOOP_ENTRY = 1 / 4;

/** What has been translated of one method. */
export class Translations {
  /** The entries and back edges that the loop is still to run before it looks for a translation. */
  wait = Math.min(TUNING.translatesAfter, NEVER) | 0;
  entry: Entry | undefined = undefined;
  /** Those that take over a running frame, by the pc at which each starts. */
  fromLoops: Map<number, OsrEntry | undefined> | undefined = undefined;
  /** From this depth on the loop runs the method, since it needs less of the host's stack. */
  maxDepth = NEVER;
  /** Grows with each exit that a new translation would not have to take. */
  staleness = 0;
  renewals = 0;
}

export class Translator {
  private readonly vm: Vm;
  /** A call that leaves its translation runs the loop itself. A frame that came from the loop returns to it. */
  private readonly linksOfEntries: TranslationLinks;
  private readonly linksOfLoops: TranslationLinks;
  /** Whether the back edge at which a frame is now leaving fired its method's counter. */
  private hasFired = false;

  constructor(private readonly interpreter: Interpreter) {
    const { vm } = interpreter;
    const { clock } = vm;
    const { pay } = vm.local(createBookkeeping);
    this.vm = vm;
    const enter = (routine: Routine, depth: number): boolean => {
      if (depth >= routine.translations.maxDepth) this.enterTooDeep(routine, depth);
      clock.spend(routine.meter, routine.entryCost);
      if (interpreter.pollUnwinds(depth)) return false;
      routine.countEntry();
      return true;
    };
    const passBackEdge = (stretch: Stretch, depth: number): boolean => {
      pay(stretch);
      const hasFired = stretch.routine.counter.countBackEdge();
      if (!interpreter.pollUnwinds(depth) && !hasFired) return true;
      this.hasFired = hasFired;
      return false;
    };
    this.linksOfEntries = { enter, passBackEdge, ...this.exitsTo(interpreter.runOn) };
    this.linksOfLoops = { enter, passBackEdge, ...this.exitsTo(interpreter.returnToLoop) };
  }

  /** Sends the method's calls to its translation, if it can have one at that depth. It must have no compiled code. */
  install(routine: Routine, depth: number): void {
    const { translations, method } = routine;
    translations.entry ??= translateEntry(this.vm, routine, this.linksOfEntries);
    if (!translations.entry) translations.wait = NEVER;
    const entry = depth < translations.maxDepth ? translations.entry : undefined;
    if (entry || !method.isInterpreted) this.vm.dispatch.install(method, entry, true);
  }

  /** For a frame that the loop has just taken over a back edge. */
  entryAt(routine: Routine, targetPc: number, depth: number): OsrEntry | undefined {
    const { translations } = routine;
    translations.wait = (TUNING.translatesAfter * SHARE_BEFORE_LOOP_ENTRY) | 0;
    // Most loops are short, so it is enough to translate the next call. This frame follows only if it keeps looping.
    if (routine.method.isInterpreted) {
      this.install(routine, depth);
      return undefined;
    }
    translations.fromLoops ??= new Map();
    if (!translations.fromLoops.has(targetPc))
      translations.fromLoops.set(
        targetPc,
        translateFrom(this.vm, routine, this.linksOfLoops, routine.indexOfPc(targetPc)),
      );
    const entry = translations.fromLoops.get(targetPc);
    if (!entry) translations.wait = NEVER;
    return depth < translations.maxDepth ? entry : undefined;
  }

  /** This frame still runs in the translation. Later calls go to the loop, until one is less deep. */
  private enterTooDeep(routine: Routine, depth: number): void {
    const { stack, dispatch } = this.vm;
    if (depth >= stack.maxDepth) throw this.interpreter.overflow(routine, depth);
    if (routine.method.entry === routine.translations.entry) dispatch.install(routine.method, undefined);
  }

  private exitsTo(goOn: GoOn): Pick<TranslationLinks, "leave" | "catch"> {
    const { interpreter, vm } = this;
    return {
      catch: (routine, base, depth, thrown) => interpreter.handle(routine, base, depth, thrown, goOn),
      leave: (routine, base, depth, exit) => {
        const { index } = exit;
        switch (exit.kind) {
          case "entry":
            return interpreter.suspendAtEntry(routine, base, depth);
          case "back-edge":
            return interpreter.finishBackEdge(routine, base, depth, index, this.hasFired, goOn);
          case "during":
            return interpreter.finishSlowly(routine, base, depth, index, goOn);
          default:
            exit.stretch ??= new Stretch(routine, exit.unpaid, 0);
            vm.local(createBookkeeping).pay(exit.stretch);
            if (exit.awaitedLinking) this.noteStaleness(routine, depth);
            return goOn(routine, base, depth, index);
        }
      },
    };
  }

  /** Each renewal waits twice as long as the last, so a method gets few. */
  private noteStaleness(routine: Routine, depth: number): void {
    const { translations, method } = routine;
    translations.staleness += WEIGHT_OF_EXIT;
    if (translations.staleness < TUNING.translatesAfter * 2 ** translations.renewals) return;
    const isInUse = method.entry === translations.entry && translations.entry !== undefined;
    translations.entry = undefined;
    translations.fromLoops = undefined;
    translations.staleness = 0;
    translations.renewals++;
    if (isInUse) this.install(routine, depth);
  }
}
