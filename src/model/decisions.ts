// What a compilation decided, as plain data. Classes and methods are descriptors.
import type { DenialReason, InlinedReason, KeptReason } from "./reasons.ts";

/** The pcs of a call site through inlined frames, outermost first. */
export type Path = readonly number[];

/** In the order in which the background compiler serves them, if it goes by kind. */
export const JIT_KINDS = ["osr", "baseline", "optimized"] as const;
export type JitKind = (typeof JIT_KINDS)[number];
export type CodeKind = JitKind | "aot";

/** A quantity that a limit refused, such as 17 code units against 14. */
export interface Excess {
  readonly actual: number;
  readonly limit: number;
}

/** One method that the inliner tried at a call. */
export interface TargetAttempt {
  readonly method: string;
  /** The class whose test guards it. */
  readonly receiver?: string;
  /** Absent if it was inlined. */
  readonly refusal?: KeptReason;
  readonly excess?: Excess;
}

/** An inline cache as the optimizer read it. */
export interface CacheReading {
  /** The method whose ProfilingInfo holds it. */
  readonly method: string;
  readonly dexPc: number;
  readonly classes: readonly string[];
}

export interface CallDecision {
  readonly path: Path;
  /** The method whose bytecode holds the call. */
  readonly caller: string;
  /** The method that the bytecode names. */
  readonly callee: string;
  readonly outcome: "inlined" | "devirtualized" | "kept";
  readonly reason: InlinedReason | KeptReason;
  readonly cache?: CacheReading;
  readonly targets: readonly TargetAttempt[];
}

export interface DeniedCache {
  readonly path: Path;
  readonly callee: string;
  readonly reason: DenialReason;
}
