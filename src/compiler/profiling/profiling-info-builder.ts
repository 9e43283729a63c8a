// Lays out a method's ProfilingInfo from its baseline graph, after all passes (ART's ProfilingInfoBuilder).
import { methodDescriptor } from "../../dex/descriptors.ts";
import { isDynamicCall } from "../../dex/instructions.ts";
import type { DeniedCache } from "../../model/decisions.ts";
import { ProfilingInfo } from "../../profiling/profiling-info.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Compilation } from "../compilation.ts";
import { pathOf } from "../graph/environment.ts";
import type { Graph } from "../graph/graph.ts";
import { selectCache } from "./selection.ts";

export interface CacheSelection {
  readonly keys: readonly number[];
  readonly denied: readonly DeniedCache[];
}

export function selectCaches(graph: Graph, compilation: Compilation): CacheSelection {
  const cachesEveryCall = compilation.options.policy.caches === "every-call" && !compilation.options.policy.selects;
  const calls = cachesEveryCall ? (graph.method.def.code?.instructions.filter(isDynamicCall) ?? []) : [];
  const keys = new Set(calls.map(({ pc }) => pc));
  const denied: DeniedCache[] = [];
  for (const node of graph.nodes) {
    const isDynamic = node.is("invoke")
      ? node.op.dispatch !== "direct"
      : node.is("unresolved") && isDynamicCall(node.op.source);
    if (!isDynamic || !("source" in node.op) || !node.op.source.method) continue;
    const choice = node.is("invoke") ? selectCache(compilation, node) : "unresolved";
    const path = pathOf(node.environment);
    if (choice === "overridden" && cachesEveryCall && path.length === 1) keys.delete(path[0]);
    if (typeof choice === "number") keys.add(choice);
    else if (choice === "overridden" || !cachesEveryCall || path.length > 1)
      denied.push({ path, callee: methodDescriptor(node.op.source.method), reason: choice });
  }
  return { keys: [...keys], denied };
}

export function createProfilingInfo(
  { method, options }: Compilation,
  { keys }: CacheSelection,
): ProfilingInfo<RuntimeClass> {
  const branches = method.def.code?.instructions.filter(({ opcode }) => opcode.action.kind === "if") ?? [];
  return new ProfilingInfo({
    inlineCacheKeys: keys,
    inlineCacheSlots: options.policy.inlineCacheSlots,
    branchPcs: branches.map(({ pc }) => pc),
    optimizeThreshold: options.policy.optimizeThreshold,
  });
}
