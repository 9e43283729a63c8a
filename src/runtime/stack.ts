// The stack of the thread that is running.
//
// It has no frame objects. Each call passes its depth as an argument, and before anything that could look at the stack, a
// frame stores the number of its current site at its depth.

import type { Method } from "./members.ts";
import { Registers } from "./registers.ts";
import type { Backtrace, Location, SiteTable } from "./sites.ts";
import type { SuspendedFrame } from "./threads/thread.ts";

const HOST_FRAME_BYTES = 128;
const HOST_VARIABLE_BYTES = 8;

export class Stack {
  /** How many frames there are. It is set on entering the runtime or a native, and means nothing elsewhere. */
  depth = 0;
  resultHigh = 0;
  /** Set while a thread leaves the host's stack. Each frame that sees it must `suspend` itself and return. */
  isUnwinding = false;
  /** Set while some frame could not do that. It names that frame, for a message. */
  pin: (() => string) | undefined = undefined;
  readonly sites: Int32Array;
  readonly registers: Registers;
  /** The frames that have unwound so far, the innermost first. */
  private readonly unwound: SuspendedFrame[] = [];

  constructor(
    readonly maxDepth: number,
    private readonly hostStackBytes: number,
    private readonly siteTable: SiteTable,
  ) {
    this.sites = new Int32Array(maxDepth + 1);
    this.registers = new Registers(maxDepth);
  }

  /**
   * The greatest depth at which the host has room for a function with so many variables. Half its stack is shared
   * out evenly. Larger frames share the other half, and the larger they are, the sooner they must stop.
   */
  deepestHostFrame(variables: number): number {
    const bytes = HOST_FRAME_BYTES + HOST_VARIABLE_BYTES * variables;
    const isWithinShare = bytes * this.maxDepth <= this.hostStackBytes / 2;
    return isWithinShare ? Infinity : Math.floor(this.hostStackBytes / 2 / Math.log(this.maxDepth) / bytes);
  }

  backtrace(): Backtrace {
    return this.sites.slice(0, this.depth);
  }

  restore(backtrace: Backtrace): void {
    this.sites.set(backtrace);
    this.depth = backtrace.length;
  }

  suspend(frame: SuspendedFrame): undefined {
    this.unwound.push(frame);
  }

  /** Puts the frames that have unwound on top of the thread's others. */
  finishUnwinding(frames: SuspendedFrame[]): void {
    for (let frame = this.unwound.pop(); frame; frame = this.unwound.pop()) frames.push(frame);
    this.isUnwinding = false;
  }

  /** Innermost first. */
  frames(): Location[] {
    return this.siteTable.framesOf(this.backtrace());
  }

  /** The method of the top frame, which must be an interpreted one. */
  interpretedMethod(): Method | undefined {
    return this.depth > 0 ? this.siteTable.methodOf(this.sites[this.depth - 1]) : undefined;
  }
}
