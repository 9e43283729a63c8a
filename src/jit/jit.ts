// Decides when to compile (ART's Jit).
//
// New code serves later calls. A running frame stays in its tier, but for OSR and deoptimization.

import type { CompilerContext, GraphObserver } from "../compiler/compilation.ts";
import { compile } from "../compiler/compile.ts";
import { Overrides } from "../compiler/overrides.ts";
import { Interpreter } from "../interpreter/interpreter.ts";
import type { CodeKind, JitKind } from "../model/decisions.ts";
import { Interruption, LimitError } from "../model/errors.ts";
import type { Warmth } from "../model/events.ts";
import type { JitOptions } from "../model/jit-options.ts";
import { DEFAULT_JIT_OPTIONS } from "../model/jit-options.ts";
import type { RefusalReason } from "../model/reasons.ts";
import type { ProfilingInfo } from "../profiling/profiling-info.ts";
import { seedGenerator } from "../profiling/sampled-counters.ts";
import { WarmUpCounter } from "../profiling/warm-up-counter.ts";
import type { HierarchyAnalysis } from "../runtime/hierarchy-analysis.ts";
import type { Method } from "../runtime/members.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import type { InterpreterTiering, OsrEntry } from "../runtime/tiering.ts";
import type { Entry } from "../runtime/values.ts";
import type { Engine, Vm } from "../runtime/vm.ts";
import { BootImage } from "./boot-image.ts";
import type { GraphStore } from "./cached-graphs/compile-once.ts";
import { CodeCache } from "./code-cache.ts";
import { CompileQueue, type Job } from "./compile-queue.ts";
import { CompiledCode } from "./compiled-code.ts";
import { EventLog } from "./event-log.ts";
import { hasStub } from "./stubs.ts";

/** Watches the JIT at work. Watching changes no decision and no cycle. */
export interface JitObserver {
  readonly graph?: GraphObserver;
  readonly code?: (method: Method, kind: CodeKind, javaScript: string) => void;
}

export class Jit implements Engine, InterpreterTiering, CompilerContext {
  readonly interpreter: Interpreter;
  readonly queue: CompileQueue;
  readonly log: EventLog;
  readonly codeCache: CodeCache;
  readonly hierarchy: HierarchyAnalysis;
  readonly profilingInfos = new Map<Method, ProfilingInfo<RuntimeClass>>();
  readonly stressedGuards = new Set<string>();
  readonly nextSeed: () => number;
  readonly warmUps = new Map<Method, WarmUpCounter>();
  readonly bootImage: BootImage;
  /** For code that the run's policy has no say in: stubs, and the boot image's. */
  readonly standardContext: CompilerContext;
  readonly observeGraph: GraphObserver | undefined;
  profiledCacheAt: CompilerContext["profiledCacheAt"];
  /** Called when the background thread has finished a compilation. */
  onCompiled: (() => void) | undefined;

  constructor(
    readonly vm: Vm,
    readonly options: JitOptions,
    readonly observer: JitObserver,
    readonly graphStore?: GraphStore,
  ) {
    this.observeGraph = observer.graph;
    this.nextSeed = seedGenerator(options.seed);
    this.log = new EventLog(vm);
    this.codeCache = new CodeCache(vm.dispatch, this.log);
    this.hierarchy = this.codeCache.hierarchy;
    this.standardContext = {
      vm,
      options: { ...DEFAULT_JIT_OPTIONS, costs: options.costs },
      hierarchy: this.hierarchy,
      profilingInfos: new Map(),
      observeGraph: observer.graph,
    };
    this.bootImage = new BootImage(this);
    this.interpreter = new Interpreter(vm, options.policy, ({ klass }) =>
      klass.isInBootImage ? this.bootImage : this,
    );
    this.queue = new CompileQueue(vm.clock, options.policy.queueOrder, options.syncJit, (method, kind, at) =>
      this.startCompiling(method, kind, at),
    );
  }

  interpreterEntry(method: Method): Entry {
    return this.interpreter.entryOf(method);
  }

  classLinked(klass: RuntimeClass): void {
    this.codeCache.invalidateFor(klass);
  }

  firstThreadStarted(): void {
    for (const { installed } of this.codeCache.states.values()) installed?.takeCalls();
    for (const { aot } of this.bootImage.code.values()) aot?.takeCalls();
  }

  counterFor(method: Method): WarmUpCounter {
    const counter = new WarmUpCounter(this.options.policy.warmupThreshold);
    this.warmUps.set(method, counter);
    return counter;
  }

  /** Jit::MaybeEnqueueCompilation. */
  entryCounterFired(method: Method): void {
    const state = this.codeCache.stateOf(method);
    state.isWarm = true;
    const warmth = this.warmUps.get(method)?.lastRound;
    const skipsBaseline = new Overrides(this.options.overrides, method, "baseline").find([], "optimize");
    if (!state.installed) this.request(method, skipsBaseline ? "optimized" : "baseline", warmth);
    else if (!state.osr && state.installed.kind !== "aot") this.request(method, "osr", warmth);
  }

  /** NterpHotMethod. */
  branchCounterFired(method: Method, targetPc: number, depth: number): OsrEntry | undefined {
    const { installed, osr } = this.codeCache.stateOf(method);
    const entry = installed && osr && this.unlessFailing(method, "osr", () => osr.osrEntryAt(targetPc, depth));
    if (entry) {
      this.log.record(method, { type: "osr-entry", compilation: osr.index, pc: targetPc });
      this.vm.runtimeWork.chargeTo(method, this.vm.costs.osrEntry);
    } else {
      this.entryCounterFired(method);
    }
    return entry;
  }

  request(method: Method, kind: JitKind, warmth?: Warmth): void {
    const { maxTier } = this.options;
    if (maxTier === "interpreter" || (maxTier === "baseline" && kind !== "baseline")) return;
    const state = this.codeCache.stateOf(method);
    if (state.failedKinds.has(kind) || this.queue.holds(method, kind)) return;
    const reason = this.reasonToRefuse(method);
    if (reason) {
      if (!state.wasRefused) this.log.record(method, { type: "compile-refused", kind, reason });
      state.wasRefused = true;
      return;
    }
    this.log.record(method, { type: "compile-requested", kind, ...(warmth && { warmth }) });
    this.queue.add(method, kind);
  }

  /** It takes none of the run's time, and none of the background thread's. */
  compileAheadOfTime(method: Method): void {
    if (method.codeUnits > this.options.policy.maxMethodCodeUnits) {
      this.log.record(method, { type: "compile-refused", kind: "aot", reason: "too-long" });
      return;
    }
    this.unlessFailing(method, "aot", () =>
      this.codeCache.install(new CompiledCode(this, compile(this, method, "aot"))),
    );
  }

  private reasonToRefuse(method: Method): RefusalReason | undefined {
    if (method.name === "<clinit>") return "class-initializer";
    if (method.isNeverCompiled) return "never-compile";
    if (method.codeUnits > this.options.policy.maxMethodCodeUnits) return "too-long";
    return method.isStatic && method.klass.state !== "initialized" ? "class-not-initialized" : undefined;
  }

  private startCompiling(method: Method, kind: JitKind, start: number): Job | undefined {
    const state = this.codeCache.stateOf(method);
    if (kind === "baseline" && state.installed) {
      this.log.record(method, { type: "compile-dropped", kind });
      return undefined;
    }

    return this.unlessFailing(method, kind, () => {
      const isStub = kind === "baseline" && hasStub(this.vm.linker, method);
      // tierlab has no ready-made code, so it compiles the method with the optimizer and uses that as the stub.
      const compiled = isStub ? compile(this.standardContext, method, "aot") : compile(this, method, kind);
      if (compiled.selection) state.deniedCaches = compiled.selection.denied;
      const code = new CompiledCode(this, compiled, isStub);
      this.log.record(method, { type: "compile-started", kind, start, cycles: code.compileCycles });
      const finish = (): void => {
        this.codeCache.install(code);
        this.onCompiled?.();
      };
      return { cycles: code.compileCycles, finish };
    });
  }

  /** A fault of the compiler must not change what the program computes, nor pass in silence. */
  unlessFailing<T>(method: Method, kind: CodeKind, work: () => T): T | undefined {
    const { failedKinds } = this.codeCache.stateOf(method);
    if (failedKinds.has(kind)) return undefined;
    try {
      return work();
    } catch (error) {
      if (error instanceof Interruption || error instanceof LimitError) throw error;
      failedKinds.add(kind);
      this.log.record(method, {
        type: "compile-failed",
        kind,
        message: error instanceof Error ? error.message : "unknown",
      });
      return undefined;
    }
  }
}
