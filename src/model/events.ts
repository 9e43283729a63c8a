// What happens during a run, as plain data. `at` is the virtual clock, and `method` the outermost method.

import type { CodeKind, Path } from "./decisions.ts";
import type { DeoptimizationReason, RefusalReason } from "./reasons.ts";

/** What has run an interpreted method's counter down. */
export interface Warmth {
  readonly entries: number;
  readonly backEdges: number;
  /** Misses in the look-up cache. */
  readonly misses: number;
  /** What those misses took off the counter, where an entry or a back edge takes one. */
  readonly takenByMisses: number;
}

export type JitEventBody =
  | {
      readonly type: "compile-requested";
      readonly kind: CodeKind;
      /** If the interpreter's counter made the request: what it counted since it was last full. */
      readonly warmth?: Warmth;
    }
  | { readonly type: "compile-refused"; readonly kind: CodeKind; readonly reason: RefusalReason }
  | { readonly type: "compile-failed"; readonly kind: CodeKind; readonly message: string }
  | {
      readonly type: "code-installed";
      readonly kind: CodeKind;
      /** An index into the method's compilations. */
      readonly compilation: number;
    }
  // The background thread is busy with it from `start`, for `cycles`.
  | { readonly type: "compile-started"; readonly kind: CodeKind; readonly start: number; readonly cycles: number }
  | { readonly type: "compile-dropped"; readonly kind: CodeKind }
  | { readonly type: "compile-discarded"; readonly kind: CodeKind; readonly assumption: string }
  | {
      readonly type: "code-invalidated";
      readonly compilation: number;
      /** The method that has lost its single implementation, and the class that took it away. */
      readonly assumption: string;
      readonly loaded: string;
      readonly uninstalled: boolean;
    }
  | { readonly type: "osr-entry"; readonly compilation: number; readonly pc: number }
  | {
      readonly type: "cache-updated";
      readonly dexPc: number;
      readonly slot: number;
      readonly receiver: string;
      readonly by: "baseline" | "deoptimization";
    }
  | {
      readonly type: "deoptimization";
      readonly reason: DeoptimizationReason;
      readonly compilation: number;
      readonly path: Path;
      /** The method of each rebuilt frame, outermost first. */
      readonly frames: readonly string[];
      readonly receiver?: string;
      /** Whether a cache holds the receiver now. If none does, the same deoptimization can return. */
      readonly recorded?: boolean;
      /** Whether this was the installed code, so that the method is back in the interpreter. */
      readonly uninstalled: boolean;
    };

export type JitEvent = {
  readonly at: number;
  readonly method: string;
  /** In a run with several threads, the id of the one that caused it. The compiler's own events have none. */
  readonly thread?: number;
} & JitEventBody;

export function isCausedByRunningCode(event: JitEventBody): boolean {
  switch (event.type) {
    case "compile-requested":
    case "code-invalidated":
    case "osr-entry":
    case "cache-updated":
    case "deoptimization":
      return true;
    case "compile-refused":
      return event.kind !== "aot";
    default:
      return false;
  }
}

/** All that was taken off the counter. */
export const countOf = ({ entries, backEdges, takenByMisses }: Warmth): number => entries + backEdges + takenByMisses;
