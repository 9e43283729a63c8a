// The guest's one thread.
//
// It has no frame objects. Each call passes its depth as an argument, and before anything that could look at the
// stack, a frame stores the number of its current site at its depth. A site in compiled code stands for all the
// frames that were inlined there, so traces and the point of overflow are the same in every tier.

import { binaryName } from "../dex/descriptors.ts";
import { lineAt } from "../dex/model.ts";
import { LookUpCache } from "../profiling/look-up-cache.ts";
import type { Meter } from "./clock.ts";
import type { Method } from "./members.ts";
import { Registers } from "./registers.ts";
import type { RuntimeClass } from "./runtime-class.ts";
import type { GuestObject } from "./values.ts";

export interface Location {
  readonly method: Method;
  readonly pc: number;
}

/** The stack at one moment, cheap to take. `Thread.framesOf` reads it. */
export type Backtrace = Int32Array;

/** Consecutive site numbers: one for each pc of an interpreted method, or one for a place in compiled code. */
interface SiteRange {
  readonly first: number;
  /** Outermost first. The innermost pc is offset by the site's place in the range. */
  readonly frames: readonly Location[];
  /** The meter of the compiled code that holds the site. */
  readonly code: Meter | undefined;
}

/** Sees each call that is made, in every tier, once its site is stored at `depth`. It changes no decision or cycle. */
export interface CallObserver {
  /** Only a virtual or interface call has a receiver here. */
  calling(depth: number, receiver: RuntimeClass | undefined): void;
}

const HOST_FRAME_BYTES = 128;
const HOST_VARIABLE_BYTES = 8;

export class Thread {
  /** How many frames there are. It is set on entering the runtime or a native, and means nothing elsewhere. */
  depth = 0;
  resultHigh = 0;
  /** Set it before anything runs. */
  observer: CallObserver | undefined = undefined;
  readonly lookUps = new LookUpCache();
  /** Whether its misses in that cache have the UI thread's weight. */
  isUiThread = false;
  readonly sites: Int32Array;
  readonly registers: Registers;
  private readonly ranges: SiteRange[] = [];
  private siteCount = 0;
  /** Held monitors, once for each entry, the latest last. */
  private readonly monitors: GuestObject[] = [];

  constructor(
    readonly maxDepth: number,
    private readonly hostStackBytes: number,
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

  /** Returns the first of `count` new site numbers. */
  registerSites(frames: readonly Location[], count: number, code?: Meter): number {
    const first = this.siteCount;
    this.ranges.push({ first, frames, code });
    this.siteCount += count;
    return first;
  }

  backtrace(): Backtrace {
    return this.sites.slice(0, this.depth);
  }

  /** Innermost first. */
  framesOf(backtrace: Backtrace): Location[] {
    const locations: Location[] = [];
    while (locations.length < backtrace.length) locations.push(...this.locationsOf(backtrace[locations.length]));
    return locations.reverse();
  }

  /** The method of the top frame, which must be an interpreted one. */
  interpretedMethod(): Method | undefined {
    return this.depth > 0 ? this.rangeOf(this.sites[this.depth - 1]).frames[0].method : undefined;
  }

  /** The frames that a site stands for, outermost first. */
  locationsOf(site: number): Location[] {
    const { first, frames } = this.rangeOf(site);
    const { method, pc } = frames[frames.length - 1];
    return [...frames.slice(0, -1), { method, pc: pc + site - first }];
  }

  codeOf(site: number): Meter | undefined {
    return this.rangeOf(site).code;
  }

  lock(object: GuestObject): void {
    this.monitors.push(object);
  }

  /** Says whether the monitor was held. */
  unlock(object: GuestObject): boolean {
    const index = this.monitors.lastIndexOf(object);
    if (index < 0) return false;
    this.monitors[index] = this.monitors[this.monitors.length - 1];
    this.monitors.pop();
    return true;
  }

  holdsLock(object: GuestObject): boolean {
    return this.monitors.includes(object);
  }

  private rangeOf(site: number): SiteRange {
    let [low, high] = [0, this.ranges.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.ranges[middle].first <= site) low = middle;
      else high = middle - 1;
    }
    return this.ranges[low];
  }
}

export const lineOf = ({ method, pc }: Location): number | undefined => method.def.code && lineAt(method.def.code, pc);

/** As ART's stack traces spell a frame: `Main.f(Main.java:12)`, or with the pc where there is no line. */
export function describeLocation(location: Location): string {
  const { method, pc } = location;
  const file = method.klass.def.sourceFile;
  const line = lineOf(location);
  const place = file === undefined || line === undefined ? `Unknown Source:${pc}` : `${file}:${line}`;
  return `${binaryName(method.owner)}.${method.name}(${place})`;
}
