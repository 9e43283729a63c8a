// One guest thread, as the scheduler keeps it while another has the core.

import type { RuntimeClass } from "../runtime-class.ts";
import type { Backtrace } from "../sites.ts";
import type { GuestObject } from "../values.ts";

/** Gives what the frame above returned, or throws what it threw. */
export type CallResult = () => unknown;

/** Runs the rest of a frame that has left the host's stack. Like any code, it may start to unwind again. */
export type SuspendedFrame = (outcome: CallResult) => unknown;

/** Why a thread cannot run. `monitor` is for entering one, and `notification` is `Object.wait`. */
export type Wait =
  | { readonly kind: "monitor" | "notification"; readonly object: GuestObject }
  | { readonly kind: "class"; readonly klass: RuntimeClass }
  | { readonly kind: "join"; readonly thread: Thread }
  /** `holder` finds the thread that owns the lock, if it is parked for one. */
  | { readonly kind: "park"; readonly holder: () => Thread | undefined }
  | { readonly kind: "sleep" | "vsync" | "message" | "other-threads" | "exit" };

export class Thread {
  isDaemon = false;
  /** Whether its misses in the look-up cache have the UI thread's weight. */
  isUiThread = false;
  hasEnded = false;
  /** Absent while it can run. */
  wait: Wait | undefined = undefined;
  /** When it stops waiting, whatever else happens. */
  deadline = Infinity;
  /** Spent with the core, up to the start of its present turn. */
  cycles = 0;

  /** Those that have waited for it to end. */
  readonly joiners: Thread[] = [];

  /** Its frames that are off the host's stack, the innermost last. */
  readonly frames: SuspendedFrame[] = [];
  /** Set while other threads run on top of its frames on the host's stack: what keeps those frames there. */
  pinnedBy: (() => string) | undefined = undefined;
  /** Its stack and its look-up cache, as of the end of its last turn. */
  backtrace: Backtrace = new Int32Array(0);
  lookUpKeys: Int32Array | undefined = undefined;
  /** The monitors that it holds, once for each entry. */
  readonly monitors: GuestObject[] = [];
  /** The classes whose initializers it is running. */
  readonly initializing: RuntimeClass[] = [];

  private hashState: number;

  constructor(
    /** In order of starting, with 0 for the main thread. */
    readonly id: number,
    public name: string,
  ) {
    this.hashState = (0x2545f491 + Math.imul(id, 0x9e3779b9)) | 0;
  }

  /** A sequence of its own keeps the hashes of a thread's own objects from depending on the schedule. */
  nextIdentityHash(): number {
    this.hashState = (Math.imul(this.hashState, 1664525) + 1013904223) | 0;
    return this.hashState >>> 4;
  }
}
