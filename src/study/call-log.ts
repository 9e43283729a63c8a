// Counts every call that is made, and records each virtual call's true receivers by calling context. No real runtime
// can afford this, and the JIT never sees it. A call that compiled code has inlined is no longer made.
import type { Meter } from "../runtime/clock.ts";
import type { CallObserver } from "../runtime/environment.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import type { Location } from "../runtime/sites.ts";
import type { Vm } from "../runtime/vm.ts";

/** Enough to get from HashMap's call of hashCode out to the user's code. */
export const CALLERS_KEPT = 4;
/** Past this, new contexts are no longer told apart. */
const MAX_CONTEXTS = 200_000;
const BUCKETS = 2 ** 16;

export interface Context {
  /** The sites of the call and of the frames below it, nearest first. */
  readonly sites: readonly number[];
  /** Lists and not a map, since most contexts meet one class or two, and this is searched at every call. */
  readonly classes: RuntimeClass[];
  readonly counts: number[];
  /** Another in the same bucket. */
  readonly next: Context | undefined;
}

export interface ObservedCall {
  /** The call, then its callers. */
  readonly locations: readonly Location[];
  readonly receivers: ReadonlyMap<RuntimeClass, number>;
}

export class CallLog implements CallObserver {
  /** By site number. */
  private readonly counts: number[] = [];
  private readonly heights: number[] = [];
  /** A hash table. Each bucket is a linked list of contexts. */
  private readonly buckets = new Array<Context | undefined>(BUCKETS).fill(undefined);
  /** In the order in which they were met. */
  private readonly contexts: Context[] = [];
  private readonly chain = new Int32Array(CALLERS_KEPT + 1);

  constructor(private readonly vm: Vm) {}

  calling(depth: number, receiver: RuntimeClass | undefined): void {
    const { sites } = this.vm.stack;
    const site = sites[depth];
    while (this.counts.length <= site) {
      this.counts.push(0);
      this.heights.push(0);
    }
    this.counts[site]++;
    if (this.heights[site] === 0) this.heights[site] = this.vm.sites.locationsOf(site).length;
    // A site in inlined code stands for several frames, and takes as many depths of the stack. It is copied to the last
    // of those, so that a walk down the stack from the callee meets it first.
    sites[depth + this.heights[site] - 1] = site;
    if (!receiver) return;
    const { classes, counts } = this.contextAt(depth);
    let index = 0;
    while (index < classes.length && classes[index] !== receiver) index++;
    if (index === classes.length) {
      classes.push(receiver);
      counts.push(0);
    }
    counts[index]++;
  }

  /** How often each call of a piece of compiled code was made, by its path. */
  callsByCode(): Map<Meter, Map<string, number>> {
    const byCode = new Map<Meter, Map<string, number>>();
    for (const [site, count] of this.counts.entries()) {
      const code = count > 0 ? this.vm.sites.codeOf(site) : undefined;
      if (!code) continue;
      const calls = byCode.get(code) ?? new Map<string, number>();
      const path = `${this.vm.sites.locationsOf(site).map(({ pc }) => pc)}`;
      byCode.set(code, calls.set(path, (calls.get(path) ?? 0) + count));
    }
    return byCode;
  }

  *virtualCalls(): Generator<ObservedCall> {
    for (const context of this.contexts) {
      const locations = context.sites.flatMap((site) => this.vm.sites.locationsOf(site).reverse());
      const { classes, counts } = context;
      const receivers = new Map(classes.map((klass, index) => [klass, counts[index]]));
      yield { locations: locations.slice(0, CALLERS_KEPT + 1), receivers };
    }
  }

  private contextAt(depth: number): Context {
    const { chain, heights } = this;
    const { sites } = this.vm.stack;
    const own = sites[depth];
    let length = 1;
    let hash = own;
    chain[0] = own;
    for (let below = depth - 1, frames = heights[own]; below >= 0 && frames <= CALLERS_KEPT; ) {
      const site = sites[below];
      const height = site < heights.length ? heights[site] : 0;
      // A frame that started a class initializer made no observed call, so its site is stale, and the chain ends there.
      if (height !== 1 && (height === 0 || height > below + 1 || sites[below + 1 - height] !== site)) break;
      chain[length++] = site;
      hash = (Math.imul(hash, 0x01000193) + site) & 0x3fffffff;
      frames += height;
      below -= height;
    }
    return (
      this.find(hash, length) ??
      (this.contexts.length < MAX_CONTEXTS ? this.add(hash, length) : (this.find(own, 1) ?? this.add(own, 1)))
    );
  }

  private find(hash: number, length: number): Context | undefined {
    const { chain } = this;
    for (let context = this.buckets[hash & (BUCKETS - 1)]; context; context = context.next) {
      const { sites } = context;
      let alike = 0;
      while (alike < length && sites[alike] === chain[alike]) alike++;
      if (alike === length && sites.length === length) return context;
    }
    return undefined;
  }

  private add(hash: number, length: number): Context {
    const bucket = hash & (BUCKETS - 1);
    const context = { sites: [...this.chain.subarray(0, length)], classes: [], counts: [], next: this.buckets[bucket] };
    this.buckets[bucket] = context;
    this.contexts.push(context);
    return context;
  }
}
