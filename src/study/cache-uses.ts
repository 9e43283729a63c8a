// What the optimizer made of each inline cache.
import type { CacheReading, CallDecision, CodeKind } from "../model/decisions.ts";
import type { InlineCacheReport, MethodReport } from "../model/run-report.ts";

/** A decision of the optimizer, and the code that it went into. */
export interface OptimizedCall {
  /** The outermost method, and an index into its compilations. */
  readonly method: string;
  readonly compilation: number;
  readonly kind: CodeKind;
  readonly call: CallDecision;
}

export class CacheUses {
  private readonly calls: readonly OptimizedCall[];

  constructor(methods: readonly MethodReport[]) {
    this.calls = methods.flatMap(({ method, compilations }) =>
      compilations.flatMap(({ kind, requested, calls }, compilation) =>
        requested === "baseline" ? [] : calls.map((call) => ({ method, compilation, kind, call })),
      ),
    );
  }

  /**
   * What the optimizer decided at a cache's call, in order, whether or not it needed the cache. If no compilation of
   * the cache's own method came to the call, these are the decisions of callers that inlined the method and read its
   * cache.
   */
  of({ method }: MethodReport, { dexPc, path }: InlineCacheReport): OptimizedCall[] {
    const own = this.calls.filter((use) => use.method === method && `${use.call.path}` === `${path}`);
    const isThisCache = (reading?: CacheReading): boolean => reading?.method === method && reading.dexPc === dexPc;
    return own.length > 0 ? own : this.calls.filter(({ call }) => isThisCache(call.cache));
  }
}
