// How the interpreter and compiled code reach the JIT.
import type { ValueType } from "../dex/descriptors.ts";
import type { CodeKind } from "../model/decisions.ts";
import type { DeoptimizationReason } from "../model/reasons.ts";
import type { InlineCache } from "../profiling/inline-cache.ts";
import type { SampledCounters } from "../profiling/sampled-counters.ts";
import type { Meter } from "./clock.ts";
import type { Method } from "./members.ts";
import type { RuntimeClass } from "./runtime-class.ts";
import type { Location } from "./sites.ts";
import type { GuestObject, Word } from "./values.ts";

/** Takes over an interpreted frame at a backward branch's target, and runs the method to its end. `base` is its first slot. */
export type OsrEntry = (depth: number, base: number) => Word | undefined;

/** One interpreted method's counter. An entry or a back edge says whether it fired. */
export interface InterpreterCounter {
  countEntry(): boolean;
  countBackEdge(): boolean;
  countMiss(weight: number): void;
}

export interface InterpreterTiering {
  counterFor(method: Method): InterpreterCounter;
  entryCounterFired(method: Method): void;
  /** Returns code to move the frame into, if there is any. */
  branchCounterFired(method: Method, targetPc: number, depth: number): OsrEntry | undefined;
}

/** One frame to rebuild: where it resumes, and the registers that are live there. */
export interface FrameState extends Location {
  readonly registers: readonly { readonly register: number; readonly type: ValueType }[];
}

/** A guard in compiled code. When it fails, it hands over the words of all these registers, in order. */
export interface DeoptimizationPoint {
  readonly reason: DeoptimizationReason;
  /** Outermost first. */
  readonly frames: readonly FrameState[];
}

/** What one piece of compiled code needs of the JIT while it runs. */
export interface CodeTiering {
  readonly kind: CodeKind;
  readonly meter: Meter;
  /** ART sets a flag in each running frame. Invalid code is never entered again, so one flag serves them all. */
  readonly isInvalid: boolean;
  hotnessCounterFired(): void;
  sampledCountersOf(method: Method): SampledCounters;
  sampledCounterNotified(counters: SampledCounters): void;
  nextSeed(): number;
  cacheSlotFilled(cache: InlineCache<RuntimeClass>): void;
  /** Asked at each guard, when guards are being stressed. */
  failsOnPurpose(point: DeoptimizationPoint): boolean;
  /** Finishes the call in the interpreter, and returns its result. */
  deoptimize(point: DeoptimizationPoint, depth: number, words: Word[], receiver?: GuestObject): Word | undefined;
}
