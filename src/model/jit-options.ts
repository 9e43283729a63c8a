import { type CostModel, DEFAULT_COSTS } from "./cost-model.ts";
import type { Override } from "./overrides.ts";
import { POLICIES, type Policy } from "./policy.ts";

export const MAX_TIERS = ["interpreter", "baseline", "optimized"] as const;
export type MaxTier = (typeof MAX_TIERS)[number];

export const COUNTER_KINDS = ["exact", "sampled"] as const;

/** Graal's settings. Each log is a power of two: a probability log of 8 samples one event in 256. */
export interface SamplingOptions {
  /** Starts the generator that each activation draws its seed from. */
  readonly seed: number;
  readonly invokeProbabilityLog: number;
  readonly invokeNotifyLog: number;
  readonly backedgeProbabilityLog: number;
  readonly backedgeNotifyLog: number;
  /** For the entries of inlined methods. At -1 they count, but never notify. */
  readonly inlineeNotifyLog: number;
  /** When false, small methods without loops get no counters. */
  readonly profileSimpleMethods: boolean;
}

/** Everything that steers the JIT. */
export interface JitOptions extends SamplingOptions {
  readonly policy: Policy;
  readonly maxTier: MaxTier;
  /** Whether the class library is compiled ahead of time, as a phone's is. */
  readonly bootImage: boolean;
  /** Moves the program's files relative to each other, and so decides which look-ups share a slot. */
  readonly layoutSeed: number;
  /** Installs a compilation at the moment of its request. */
  readonly syncJit: boolean;
  readonly profileBranches: boolean;
  readonly counters: (typeof COUNTER_KINDS)[number];
  /** Makes each guard fail once, whatever its receiver, to test deoptimization. */
  readonly stressGuards: boolean;
  /** Picks the order of the threads' turns, and their lengths. */
  readonly scheduleSeed: number;
  /** The average length of a turn, in microseconds. */
  readonly quantum: number;
  /** Suspends and resumes the running thread at every poll point, to test that. */
  readonly stressThreads: boolean;
  /** Decisions to replace. The JIT gets them with descriptors for names. */
  readonly overrides: readonly Override[];
  readonly costs: CostModel;
}

export const DEFAULT_JIT_OPTIONS: JitOptions = {
  policy: POLICIES.android15,
  maxTier: "optimized",
  bootImage: true,
  layoutSeed: 0,
  syncJit: false,
  profileBranches: false,
  counters: "exact",
  seed: 0,
  invokeProbabilityLog: 8,
  invokeNotifyLog: 13,
  backedgeProbabilityLog: 12,
  backedgeNotifyLog: 16,
  inlineeNotifyLog: -1,
  profileSimpleMethods: true,
  stressGuards: false,
  overrides: [],
  scheduleSeed: 0,
  quantum: 1000,
  stressThreads: false,
  costs: DEFAULT_COSTS,
};
