// What a drawing of a run needs beyond its events.
import type { Tier } from "./run-report.ts";

export const SPENDERS = ["interpreter", "baseline", "optimized", "osr", "aot", "runtime"] as const;
export type Spender = Tier | "runtime";

/** The cycles that each has spent up to a time. */
export type Sample = Readonly<Record<Spender | "at", number>>;

/** In place of a thread's id: no thread could run. */
export const IDLE = -1;
/** In place of a thread's id, in coarsened turns: any thread but the first THREADS_TOLD_APART. */
export const LATER_THREADS = -2;
export const THREADS_TOLD_APART = 1000;

export interface Turn {
  readonly thread: number;
  readonly from: number;
  readonly to: number;
}

export interface Turns {
  /** End to end, from the run's start to its end. */
  readonly list: readonly Turn[];
  /**
   * Present if there were too many turns to keep. Within each step of this many cycles, a thread's turns are then
   * joined: its total time is true, but the order is not.
   */
  readonly grain?: number;
}

/** For each tier, when a method first and last ran in it, rounded outward to the samples. */
export type Activity = Readonly<Partial<Record<Spender, readonly [from: number, to: number]>>>;

export interface FrameAccount {
  /** Counted from 0. */
  readonly frame: number;
  readonly cycles: number;
  /** By all threads, from when the frame got the core. The rest of `cycles` went to waiting. */
  readonly byTier: Readonly<Record<Spender, number>>;
  /** Those that took most, with the most first. */
  readonly methods: readonly {
    readonly method: string;
    readonly cycles: Readonly<Record<Spender | "total", number>>;
  }[];
}

export interface Timeline {
  /** At even steps, as far as poll points allow, from the run's start to its end. */
  readonly samples: readonly Sample[];
  /** When each method was first interpreted, by descriptor. */
  readonly firstRuns: Readonly<Record<string, number>>;
  /** By descriptor. */
  readonly activity?: Readonly<Record<string, Activity>>;
  /** The longest frames, with the longest first. */
  readonly worstFrames?: readonly FrameAccount[];
  /** Who had the core, if the program started a thread. */
  readonly turns?: Turns;
}
