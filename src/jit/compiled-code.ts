import type { CompiledGraph } from "../compiler/compile.ts";
import { Executable } from "../compiler/emit/executable.ts";
import type { CallDecision, CodeKind } from "../model/decisions.ts";
import { TUNING } from "../model/tuning.ts";
import type { InlineCache } from "../profiling/inline-cache.ts";
import { SampledCounters } from "../profiling/sampled-counters.ts";
import type { Meter } from "../runtime/clock.ts";
import type { Method } from "../runtime/members.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import type { CodeTiering, DeoptimizationPoint, OsrEntry } from "../runtime/tiering.ts";
import type { Entry, GuestObject, Word } from "../runtime/values.ts";
import { deoptimize } from "./deoptimization.ts";
import type { Jit } from "./jit.ts";
import { STUB_SPEED_UP } from "./stubs.ts";

/** The result of one compilation, and the callbacks through which its code reaches the JIT. */
export class CompiledCode implements CodeTiering {
  readonly method: Method;
  /** As it is installed: final baseline code counts as optimized. */
  readonly kind: CodeKind;
  readonly requestedKind: CodeKind;
  readonly decisions: readonly CallDecision[];
  readonly assumptions: ReadonlySet<Method>;
  readonly compileCycles: number;
  readonly meter: Meter;
  readonly inlinedMethods: ReadonlySet<Method>;
  isInvalid = false;
  /** What it had spent when newer code took its place. The rest went to frames that were already running. */
  cyclesWhenReplaced: number | undefined;
  /** Its place among its method's compilations, once it is installed. */
  index = -1;
  /** Dropped once the code is out of use, so that only its running frames keep the graph and the functions alive. */
  private executable: Executable | undefined;

  constructor(
    private readonly jit: Jit,
    compiled: CompiledGraph,
    /** Whether it stands for ready-made code, which answers a request for baseline. */
    readonly isStub = false,
  ) {
    const { method, kind, decisions, assumptions, cycles } = compiled.compilation;
    this.method = method;
    const isFinal = isStub || compiled.isFinalBaseline;
    this.requestedKind = isStub ? "baseline" : kind;
    this.kind = isFinal && jit.options.maxTier === "optimized" ? "optimized" : this.requestedKind;
    this.decisions = isStub ? [] : decisions;
    this.assumptions = assumptions;
    this.compileCycles = isStub ? Math.ceil(cycles / STUB_SPEED_UP) : cycles;
    this.inlinedMethods = new Set(compiled.compilation.inlined.map((callee) => callee.method));
    this.meter = jit.vm.clock.newMeter();
    this.executable = new Executable(compiled, this, jit.observer.code?.bind(undefined, method, this.kind));
    // A method's counters are reported once some code has them, whether or not that is ever emitted.
    if (jit.options.counters === "sampled")
      for (const node of compiled.graph.nodes)
        if (node.is("profile") || node.is("tally")) this.sampledCountersOf(node.op.method);
    // Whoever asked to see the code gets it even if it never runs.
    if (kind !== "osr" && (jit.observer.code || !TUNING.emitsAtFirstCall)) this.executable.entry();
  }

  /** Sends the method's calls here. The first of them emits the code, and so does the first after threads have started. */
  takeCalls(): void {
    const { method, jit } = this;
    const { dispatch } = jit.vm;
    const executable = this.executable?.upToDate;
    const isPassing = this.kind === "baseline" && jit.options.maxTier === "optimized";
    const emit = (): Entry => {
      const entry = jit.unlessFailing(method, this.kind, () => executable?.upToDate.entry());
      // A frame method waits for its vsync after reading its entry, and other code may have come in that time.
      if (this.executable === executable) dispatch.install(method, entry, isPassing);
      return entry ?? jit.interpreterEntry(method);
    };
    this.executable = executable;
    if (executable?.isEmitted) dispatch.install(method, executable.entry(), isPassing);
    else dispatch.install(method, (depth, ...words) => emit()(depth, ...words), true);
  }

  retire(): void {
    this.executable = undefined;
  }

  osrEntryAt(pc: number, depth: number): OsrEntry | undefined {
    this.executable = this.executable?.upToDate;
    return this.executable?.osrEntryAt(pc, depth);
  }

  hotnessCounterFired(): void {
    const { options, codeCache } = this.jit;
    const isOptimized = codeCache.stateOf(this.method).installed?.kind === "optimized";
    if (options.policy.reoptimizes || !isOptimized) this.jit.request(this.method, "optimized");
  }

  sampledCountersOf(method: Method): SampledCounters {
    const state = this.jit.codeCache.stateOf(method);
    state.sampledCounters ??= new SampledCounters();
    return state.sampledCounters;
  }

  sampledCounterNotified({ estimatedEvents }: SampledCounters): void {
    if (estimatedEvents >= this.jit.options.policy.optimizeThreshold) this.hotnessCounterFired();
  }

  nextSeed(): number {
    return this.jit.nextSeed();
  }

  cacheSlotFilled(cache: InlineCache<RuntimeClass>): void {
    this.jit.log.recordFilledSlot(this.method, cache, "baseline");
  }

  /** Each guard fails once in a run, however often it is compiled. */
  failsOnPurpose({ reason, frames }: DeoptimizationPoint): boolean {
    const { stressedGuards } = this.jit;
    const guard = `${reason} ${frames.map(({ method, pc }) => `${method.descriptor}@${pc}`).join(" ")}`;
    if (stressedGuards.has(guard)) return false;
    stressedGuards.add(guard);
    return true;
  }

  deoptimize(point: DeoptimizationPoint, depth: number, words: Word[], receiver?: GuestObject): Word | undefined {
    return deoptimize(this.jit, this, { point, depth, words, receiver });
  }
}
