// What `explain` concludes from a run. Classes and methods are descriptors.
import type { Excess, Path } from "./decisions.ts";
import type { Override } from "./overrides.ts";
import type { DeoptimizationReason, KeptReason } from "./reasons.ts";
import type { Located } from "./run-report.ts";

/** A call site in some method's own bytecode. */
export interface CallPlace extends Located {
  readonly method: string;
  readonly pc: number;
}

export interface ReceiverCount {
  readonly receiver: string;
  readonly calls: number;
}

/** What one chain of callers really passed to a call. */
export interface CallingContext {
  /** Nearest first. */
  readonly callers: readonly CallPlace[];
  readonly calls: number;
  /** Most frequent first. */
  readonly receivers: readonly ReceiverCount[];
}

export type FindingDetail =
  // A megamorphic cache, though each caller passes few classes.
  | {
      readonly kind: "polluted-cache";
      readonly callee: string;
      readonly calls: number;
      readonly contexts: readonly CallingContext[];
    }
  // A megamorphic cache that no caller's own cache would narrow.
  | {
      readonly kind: "megamorphic-call";
      readonly callee: string;
      readonly calls: number;
      readonly receivers: readonly ReceiverCount[];
    }
  | {
      readonly kind: "repeated-deoptimization" | "lost-receiver";
      readonly reason: DeoptimizationReason;
      readonly count: number;
      /** The method that holds the guarded call. */
      readonly holder: string;
      readonly receivers: readonly string[];
      /** Those that no cache recorded. */
      readonly lost: readonly string[];
    }
  // `method` is the callee.
  | {
      readonly kind: "callee-over-limit";
      readonly reason: KeptReason;
      readonly excess: Excess;
      readonly calls: number;
      readonly callers: readonly string[];
    }
  | { readonly kind: "loop-stuck-in-baseline"; readonly recompilations: number }
  // `method` is the hot one that spent most in the lower tiers. Its cure is the run's own profile, and no override.
  | { readonly kind: "missing-profile"; readonly hotMethods: number }
  // Compiled code kept the call, although it meets few classes.
  | {
      readonly kind: "osr-from-empty-cache" | "never-executed-call" | "unnamed-receiver";
      readonly callee: string;
      readonly calls: number;
      readonly receivers: readonly ReceiverCount[];
    };

/** What a second run gained when the decision was overridden. An edit of the source may gain more, or less. */
export interface Proof {
  /** The first run's busy cycles, less those of the second. */
  readonly cyclesSaved: number;
  /** For a run with frames. */
  readonly jankyFramesSaved?: number;
  /** If not, the program reads the clock or races, and the two runs may have done different work. */
  readonly isOutputSame: boolean;
}

export type Finding = FindingDetail &
  Located & {
    readonly method: string;
    /** The call in `method` that it is about, if it is about one. */
    readonly path?: Path;
    /** The modelled cycles that went to the trouble. Curing it saves about that at most, but for what inlining then allows. */
    readonly cyclesAtStake: number;
    /** What is wrong, and what to do about it, as sentences. */
    readonly message: string;
    readonly advice: string;
    /** For trouble in code that the user cannot edit: their own call that leads there. */
    readonly nearestCall?: CallPlace;
    /** Present if the user has no call near it either. */
    readonly isOutOfReach?: true;
    /** The decisions that following the advice would change. */
    readonly cure?: readonly Override[];
    /** Present if the cure was tried. */
    readonly proof?: Proof;
  };
