// Lays out a method's ProfilingInfo from its baseline graph, after all passes (ART's ProfilingInfoBuilder).
import { methodDescriptor } from "../../dex/descriptors.ts";
import { isDynamicCall } from "../../dex/instructions.ts";
import type { DeniedCache } from "../../model/decisions.ts";
import { ProfilingInfo } from "../../profiling/profiling-info.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Compilation } from "../compilation.ts";
import { pathOf } from "../graph/environment.ts";
import type { Graph, Node, NodeByKind, NodeOf } from "../graph/graph.ts";
import { selectCache } from "./selection.ts";

export interface CacheSelection {
  readonly keys: readonly number[];
  readonly denied: readonly DeniedCache[];
}

/** Whether it is a virtual or interface call, resolved or not. */
function isDispatched(given: Node): boolean {
  const node = given as NodeByKind;
  if (node.kind === "invoke") return node.op.dispatch !== "direct";
  return node.kind === "unresolved" && isDynamicCall(node.op.source);
}

export function selectCaches(graph: Graph, compilation: Compilation): CacheSelection {
  const cachesEveryCall = compilation.options.policy.caches === "every-call" && !compilation.options.policy.selects;
  const calls = cachesEveryCall ? (graph.method.def.code?.instructions.filter(isDynamicCall) ?? []) : [];
  const keys = new Set(calls.map(({ pc }) => pc));
  const denied: DeniedCache[] = [];
  for (const node of graph.nodesWhere(isDispatched) as NodeOf<"invoke" | "unresolved">[]) {
    if (!node.op.source.method) continue;
    const choice = node.kind === "invoke" ? selectCache(compilation, node as NodeOf<"invoke">) : "unresolved";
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
