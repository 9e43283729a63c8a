// A policy is a row of data. No code asks for a policy's name.

import type { Path } from "./decisions.ts";
import type { DenialReason } from "./reasons.ts";

/** A virtual or interface call in baseline code. Methods are descriptors. */
export interface CacheCandidate {
  /** The method being compiled. */
  readonly method: string;
  /** The method whose bytecode holds the call, and the one that it names. */
  readonly caller: string;
  readonly callee: string;
  readonly path: Path;
  /** Why the policy's own rules would give it no cache. Absent if they would give it one. */
  readonly denial: DenialReason | undefined;
}

/** ART's counters have 16 bits. */
export const MAX_THRESHOLD = 65535;

export const QUEUE_ORDERS = ["arrival", "by-kind"] as const;

export interface Policy {
  readonly name: string;
  /** Where the interpreter's counter starts, and where baseline code's does. */
  readonly warmupThreshold: number;
  readonly optimizeThreshold: number;
  /** What a miss in the look-up cache takes off the interpreter's counter. */
  readonly missWeight: number;
  /** The same on the UI thread, once start-up has ended. */
  readonly uiMissWeight: number;
  /** Whether a miss weighs anything when it names a field that the running method's own class declares. */
  readonly weighsOwnFieldMisses: boolean;
  /** `by-kind` serves OSR requests first, then baseline, then optimized. */
  readonly queueOrder: (typeof QUEUE_ORDERS)[number];
  /** Whether a baseline counter that fires asks for optimized code even when some is installed. */
  readonly reoptimizes: boolean;
  /** Whether a virtual call of an intrinsic can become a direct one. */
  readonly devirtualizesIntrinsics: boolean;
  /** Which calls get an inline cache: all virtual and interface invokes, or those that can teach the optimizer. */
  readonly caches: "every-call" | "useful";
  /** Whether baseline runs the passes, the inliner among them. */
  readonly baselineOptimizes: boolean;
  /** Whether baseline code with nothing left to learn is installed as optimized. */
  readonly baselineCanBeFinal: boolean;
  /** Whose cache learns the class that failed a guard. */
  readonly deoptimizationRecordsIn: "innermost" | "outermost";
  /** The inline limit. It also sets the width of a key's inlined fields. */
  readonly inlineMaxCodeUnits: number;
  /** A second limit that holds in baseline only, or null for none. */
  readonly baselineInlineMaxCodeUnits: number | null;
  /** A cache with every slot filled is megamorphic. */
  readonly inlineCacheSlots: number;
  readonly instructionBudget: number;
  /** A callee of this many graph instructions fits even when the budget is spent. */
  readonly smallMethodInstructions: number;
  readonly registerBudget: number;
  readonly maxRecursiveInlining: number;
  /** The JIT refuses longer methods. */
  readonly maxMethodCodeUnits: number;
  /**
   * Decides, after the rules above, whether a call gets a cache. It must always give the same answer for the same call.
   */
  readonly selects?: (call: CacheCandidate) => boolean;
}

const EVERY_CALL: Policy = {
  name: "every-call",
  warmupThreshold: 16383,
  optimizeThreshold: MAX_THRESHOLD,
  missWeight: 255,
  uiMissWeight: 255,
  weighsOwnFieldMisses: true,
  queueOrder: "arrival",
  reoptimizes: true,
  devirtualizesIntrinsics: false,
  caches: "every-call",
  baselineOptimizes: false,
  baselineCanBeFinal: false,
  deoptimizationRecordsIn: "innermost",
  inlineMaxCodeUnits: 32,
  baselineInlineMaxCodeUnits: null,
  inlineCacheSlots: 5,
  instructionBudget: 1024,
  smallMethodInstructions: 3,
  registerBudget: 32,
  maxRecursiveInlining: 4,
  maxMethodCodeUnits: 10_000,
};

const SELECTIVE: Policy = { ...EVERY_CALL, name: "selective", caches: "useful" };
const INLINED: Policy = {
  ...SELECTIVE,
  name: "inlined",
  baselineOptimizes: true,
  deoptimizationRecordsIn: "outermost",
};
const ANDROID_15: Policy = {
  ...INLINED,
  name: "android15",
  warmupThreshold: MAX_THRESHOLD,
  missWeight: 15,
  uiMissWeight: 1791,
  queueOrder: "by-kind",
  baselineInlineMaxCodeUnits: 14,
  baselineCanBeFinal: true,
};

const ANDROID_16: Policy = {
  ...ANDROID_15,
  name: "android16",
  uiMissWeight: 15,
  weighsOwnFieldMisses: false,
  reoptimizes: false,
  devirtualizesIntrinsics: true,
};

/** The steps of ART's history, oldest first. */
export const POLICIES = {
  "every-call": EVERY_CALL,
  selective: SELECTIVE,
  inlined: INLINED,
  android15: ANDROID_15,
  android16: ANDROID_16,
} as const;

export type PolicyName = keyof typeof POLICIES;

export const POLICY_NAMES = Object.keys(POLICIES) as readonly PolicyName[];
