// Numbers for the places that a frame can be at, which all threads share.
//
// A site in compiled code stands for all the frames that were inlined there, so traces and the point of overflow are the
// same in every tier.
import { binaryName } from "../dex/descriptors.ts";
import { lineAt } from "../dex/model.ts";
import type { Meter } from "./clock.ts";
import type { Method } from "./members.ts";

export interface Location {
  readonly method: Method;
  readonly pc: number;
}

/** The stack at one moment, cheap to take. `SiteTable.framesOf` reads it. */
export type Backtrace = Int32Array;

/** Consecutive site numbers: one for each pc of an interpreted method, or one for a place in compiled code. */
interface SiteRange {
  readonly first: number;
  /** Outermost first. The innermost pc is offset by the site's place in the range. */
  readonly frames: readonly Location[];
  /** The meter of the compiled code that holds the site. */
  readonly code: Meter | undefined;
}

export class SiteTable {
  private readonly ranges: SiteRange[] = [];
  private siteCount = 0;

  /** Returns the first of `count` new site numbers. */
  register(frames: readonly Location[], count: number, code?: Meter): number {
    const first = this.siteCount;
    this.ranges.push({ first, frames, code });
    this.siteCount += count;
    return first;
  }

  /** Innermost first. */
  framesOf(backtrace: Backtrace): Location[] {
    const locations: Location[] = [];
    while (locations.length < backtrace.length) locations.push(...this.locationsOf(backtrace[locations.length]));
    return locations.reverse();
  }

  /** The method whose code holds the site. For compiled code that is the outermost one. */
  methodOf(site: number): Method {
    return this.rangeOf(site).frames[0].method;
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
