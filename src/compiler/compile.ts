// The compiler's driver. All tiers share it, and differ in the passes that they run and in their instrumentation.
import type { CodeKind } from "../model/decisions.ts";
import type { Method } from "../runtime/members.ts";
import { buildGraph } from "./builder/build-graph.ts";
import { Compilation, type CompilerContext } from "./compilation.ts";
import type { Graph, Node } from "./graph/graph.ts";
import { sizeOf } from "./graph/measures.ts";
import { inline } from "./inliner/inliner.ts";
import { eliminateBoundsChecks } from "./passes/bounds-checks.ts";
import { optimizeHierarchyGuards } from "./passes/hierarchy-guards.ts";
import { eliminateLoadsAndStores } from "./passes/loads-and-stores.ts";
import { hoistLoopInvariants } from "./passes/loop-invariants.ts";
import { CLEAN_UP, inStep, type Pass, runPass } from "./passes/pass.ts";
import { numberValues } from "./passes/value-numbering.ts";
import { instrument } from "./profiling/instrumentation.ts";
import { type CacheSelection, createProfilingInfo, selectCaches } from "./profiling/profiling-info-builder.ts";

/** OptimizingCompiler::RunOptimizations. */
const PASSES: readonly Pass[] = [
  ...CLEAN_UP,
  { name: "inliner", run: inline },
  ...CLEAN_UP,
  { name: "value-numbering", run: numberValues },
  { name: "loop-invariants", run: hoistLoopInvariants },
  { name: "bounds-checks", run: eliminateBoundsChecks },
  { name: "loads-and-stores", run: eliminateLoadsAndStores },
  { name: "hierarchy-guards", run: optimizeHierarchyGuards },
  ...CLEAN_UP,
];

export interface CompiledGraph {
  readonly compilation: Compilation;
  /** Ready for the emitter. Cycles and budgets have been counted on it. */
  readonly graph: Graph;
  /** Baseline code with nothing left to learn: it has no counter and no caches. */
  readonly isFinalBaseline: boolean;
  /** Present if this compilation created the method's ProfilingInfo. */
  readonly selection: CacheSelection | undefined;
}

export type CountedGraph = Omit<CompiledGraph, "selection"> & { readonly selection: CacheSelection };

/** Builds the method's graph and runs the passes on it. `goesOn` is asked after each step, by its name. */
function optimize(compilation: Compilation, goesOn: (graph: Graph, step: string) => boolean): Graph {
  const graph = inStep("builder", () => buildGraph(compilation, compilation.method));
  if (!goesOn(graph, "builder") || !compilation.runsPasses) return graph;
  for (let index = 0; index < PASSES.length; index++) {
    runPass(PASSES[index], graph, compilation);
    if (!goesOn(graph, PASSES[index].name)) break;
  }
  return graph;
}

const mayGetCache = (node: Node): boolean =>
  node.kind === "unresolved" || (node.is("invoke") && node.op.dispatch !== "direct");

/** Takes baseline only as far as the choice of caches needs. */
export function countBaseline(context: CompilerContext, method: Method): CountedGraph {
  const compilation = new Compilation(context, method, "baseline");
  const graph = optimize(compilation, (sofar, step) => step !== "inliner" || sofar.has(mayGetCache));
  return { compilation, graph, isFinalBaseline: isFinal(compilation), selection: selectCaches(graph, compilation) };
}

const isFinal = ({ isBaseline, options, runsPasses, isUsefulOptimizing }: Compilation): boolean =>
  isBaseline && options.policy.baselineCanBeFinal && runsPasses && !isUsefulOptimizing;

export function compile(context: CompilerContext, method: Method, kind: CodeKind): CompiledGraph {
  const { options, profilingInfos, observeGraph } = context;
  const compilation = new Compilation(context, method, kind);
  const graph = optimize(compilation, (sofar, step) => {
    observeGraph?.(sofar, step, kind);
    return true;
  });

  const isFinalBaseline = isFinal(compilation);
  const profiles = compilation.isBaseline && !isFinalBaseline;
  const selection = profiles && !profilingInfos.has(method) ? selectCaches(graph, compilation) : undefined;
  if (selection) profilingInfos.set(method, createProfilingInfo(compilation, selection));
  inStep("instrumentation", () => instrument(graph, compilation, profiles ? profilingInfos.get(method) : undefined));
  observeGraph?.(graph, "instrumentation", kind);

  compilation.spend(options.costs.compileEmit, sizeOf(graph));
  return { compilation, graph, isFinalBaseline, selection };
}
