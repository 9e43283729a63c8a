import type { CallDecision, CodeKind, Path } from "../model/decisions.ts";
import type { JitOptions } from "../model/jit-options.ts";
import type { CacheState } from "../model/reasons.ts";
import { keyOfPath } from "../profiling/encoding.ts";
import type { ProfilingInfo } from "../profiling/profiling-info.ts";
import type { HierarchyAnalysis } from "../runtime/hierarchy-analysis.ts";
import type { Method } from "../runtime/members.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import type { Vm } from "../runtime/vm.ts";
import { Arena, type Graph } from "./graph/graph.ts";
import { Overrides } from "./overrides.ts";

/** Sees a method's graph after the builder and after each pass. It must not change it. */
export type GraphObserver = (graph: Graph, step: string, kind: CodeKind) => void;

export interface InlinedMethod {
  readonly method: Method;
  /** 1 for a callee of the outermost method. */
  readonly level: number;
}

/** An inline cache as a profile has it. */
export interface ProfiledCache {
  readonly classes: readonly RuntimeClass[];
  readonly state: CacheState | "missing";
}

/** What the compiler reads of the running system. */
export interface CompilerContext {
  readonly vm: Vm;
  readonly options: JitOptions;
  readonly hierarchy: HierarchyAnalysis;
  readonly profilingInfos: Map<Method, ProfilingInfo<RuntimeClass>>;
  /** For ahead-of-time code, by plain pc. */
  readonly profiledCacheAt?: (method: Method, pc: number) => ProfiledCache | undefined;
  readonly observeGraph?: GraphObserver;
  /** Set for the boot image's code, which must come out the same whatever the run has loaded. */
  readonly isForBootImage?: boolean;
}

/** A pass takes the host about this many times as long on one instruction as a native does on one element. */
const HOST_WORK_EACH_INSTRUCTION = 1000;

/** The state that one compilation's graphs share: the outermost method's, and those of its callees. */
export class Compilation {
  readonly vm: Vm;
  readonly options: JitOptions;
  readonly arena = new Arena();
  readonly overrides: Overrides;
  /** Whether a second compilation could do better (HGraph::SetUsefulOptimizing). */
  isUsefulOptimizing = false;
  /** The methods whose single implementation the code relies on. */
  readonly assumptions = new Set<Method>();
  /** What the inliner made of each call in the code, in the order of its visit. */
  decisions: readonly CallDecision[] = [];
  inlined: readonly InlinedMethod[] = [];
  /** The callees that were built and then thrown away, at any depth. */
  discardedCallees = 0;
  /** The modelled cycles that compiling has taken so far. */
  cycles: number;

  constructor(
    readonly context: CompilerContext,
    readonly method: Method,
    readonly kind: CodeKind,
  ) {
    this.vm = context.vm;
    this.options = context.options;
    this.overrides = new Overrides(context.options.overrides, method, kind);
    this.cycles = context.options.costs.compileBase;
  }

  get isBaseline(): boolean {
    return this.kind === "baseline";
  }

  get mayDeoptimize(): boolean {
    return this.kind === "optimized";
  }

  get runsPasses(): boolean {
    return !this.isBaseline || (this.options.policy.baselineOptimizes && !this.options.profileBranches);
  }

  get samplesCounters(): boolean {
    return this.isBaseline && this.options.counters === "sampled";
  }

  /**
   * Adds to the compilation's cycles. No poll point is reached while compiling, so this also tells the clock of the
   * host's work, and Ctrl-C can stop a long compilation.
   */
  spend(cycles: number, instructions: number): void {
    this.cycles += cycles * instructions;
    this.vm.clock.noteHostWork(instructions * HOST_WORK_EACH_INSTRUCTION);
  }

  /** The key of a call site in the outermost method's ProfilingInfo. */
  keyOf(path: Path): number | undefined {
    return keyOfPath(path, this.method.codeUnits, this.options.policy.inlineMaxCodeUnits);
  }
}
