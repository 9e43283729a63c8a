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

/** What one callee needs before baseline inlines it. */
export interface CalleeEdit {
  readonly method: string;
  /** Whether it must become static or final. */
  readonly isVirtual: boolean;
  /** Its code units, if it has too many. */
  readonly excess?: Excess;
}

interface AboutCall {
  readonly callee: string;
  readonly calls: number;
}

export type FindingDetail =
  // A megamorphic cache, though each caller passes few classes.
  | (AboutCall & {
      readonly kind: "polluted-cache";
      readonly classes: number;
      /**
       * The callers that each pass few classes: how many there are, the most classes of any, and their share of the
       * calls.
       */
      readonly narrow: { readonly callers: number; readonly mostClasses: number; readonly percent: number };
      /** The busiest of those. */
      readonly contexts: readonly CallingContext[];
      /** The methods that they have in common, outermost first. */
      readonly shared: readonly string[];
      /** The edits that would give each a cache of its own, or else what stands in the way, if that is known. */
      readonly ownCache?: readonly CalleeEdit[];
      readonly obstacle?: "policy" | { readonly caller: string; readonly inlinedBy: string };
    })
  // A megamorphic cache whose callers each pass many classes, so a cache for each would not help.
  | (AboutCall & {
      readonly kind: "megamorphic-call";
      readonly receivers: readonly ReceiverCount[];
      /** Those that are worth a test of their own. */
      readonly frequent: readonly string[];
    })
  | {
      readonly kind: "repeated-deoptimization" | "lost-receiver";
      readonly reason: DeoptimizationReason;
      readonly count: number;
      /** How many calls had a guard fail. */
      readonly sites: number;
      /** The method that holds the guarded call. */
      readonly holder: string;
      readonly receivers: readonly string[];
      /** Those that no cache recorded. */
      readonly lost: readonly string[];
      readonly ownCache?: readonly CalleeEdit[];
      /** Present if its cure was tried, and saved nothing. */
      readonly isHarmless?: true;
    }
  // `method` is the callee. If that lies in the boot image it is `foreign`, and `method` holds the call.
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
  | (AboutCall & {
      readonly kind: "osr-from-empty-cache" | "never-executed-call" | "unnamed-receiver";
      readonly receivers: readonly ReceiverCount[];
      /** Those that no guard could test for. */
      readonly unnamed: readonly string[];
    });

/**
 * What the program gained when it was run again with the finding's cure. An edit of the source may gain more, or less.
 */
export interface Proof {
  /** The first run's busy cycles, less those of the second. */
  readonly cyclesSaved: number;
  /** For a run with frames. */
  readonly jankyFramesSaved?: number;
  /** If not, the program reads the clock or races, and the two runs may have done different work. */
  readonly isOutputSame: boolean;
}

/** A finding as plain facts. */
export type Diagnosis = FindingDetail &
  Located & {
    readonly method: string;
    /** The call in `method` that it is about, if it is about one. */
    readonly path?: Path;
    /** An estimate of the cycles that the problem cost. It leaves out what further passes could gain after inlining. */
    readonly cyclesAtStake: number;
    /** Present if the method to edit is not the user's to edit. */
    readonly foreign?: { readonly method: string; readonly isGenerated: boolean };
    /** For a foreign method, the user's own call that leads to it. */
    readonly nearestCall?: CallPlace;
    /** Present if the user has no call near it either. */
    readonly isOutOfReach?: true;
    /** The finding's cure: overrides that change the JIT's decisions as following the advice would. */
    readonly cure?: readonly Override[];
    /** Present if the second run read the clock more or less often, and so may have done other work. */
    readonly isSteeredByClock?: true;
    /** Present if the cure was tried. */
    readonly proof?: Proof;
  };

export type Finding = Diagnosis & {
  /** What is wrong, and what to do about it, as sentences. */
  readonly message: string;
  readonly advice: string;
};
