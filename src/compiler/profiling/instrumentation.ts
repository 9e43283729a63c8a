// Adds what running code does for the runtime: poll points in every tier, and in baseline its counter and caches.
import type { ProfilingInfo } from "../../profiling/profiling-info.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Compilation } from "../compilation.ts";
import type { Block, Graph, Node } from "../graph/graph.ts";
import type { Operation } from "../graph/operations.ts";
import { finalizeProfileNodes, stripProfileNodes } from "./profile-nodes.ts";
import { selectCache } from "./selection.ts";

/** The sources of the edges into the block that close a cycle, in order. */
const latchesOf = ({ predecessors, rank }: Block): Block[] =>
  predecessors.filter((source) => source.rank >= rank).sort((a, b) => a.rank - b.rank);

/** `info` is absent for code that profiles nothing. */
export function instrument(
  graph: Graph,
  compilation: Compilation,
  info: ProfilingInfo<RuntimeClass> | undefined,
): void {
  const insertBefore = (next: Node, op: Operation, ...inputs: Node[]): void => {
    (next.block as Block).insertBefore(next, graph.arena.node(op, "void", inputs));
  };
  if (compilation.samplesCounters && info) finalizeProfileNodes(graph, compilation);
  else if (compilation.samplesCounters) stripProfileNodes(graph);

  const latches = graph.hasCycles ? graph.blocks.flatMap(latchesOf) : [];
  const first = graph.entry.nodes[0];
  insertBefore(first, { kind: "enter" });
  for (const { terminator } of latches) insertBefore(terminator, { kind: "poll" });
  if (!info) return;

  if (!compilation.samplesCounters) {
    for (const next of [first, ...latches.map((latch) => latch.terminator)])
      insertBefore(next, { kind: "count-hotness" });
  }
  for (const call of graph.nodesOf("invoke")) {
    const key = call.op.dispatch === "direct" ? undefined : selectCache(compilation, call);
    // Later baseline code reuses the first ProfilingInfo, and records nothing where that has no cache.
    const cache = typeof key === "number" ? info.inlineCaches.get(key) : undefined;
    if (cache) insertBefore(call, { kind: "record-receiver", cache }, call.inputs[0]);
  }
  for (const { environment, block } of compilation.options.profileBranches ? graph.nodesOf("if") : []) {
    const cache = environment && info.branchCaches.get(environment.pc);
    if (!cache || !block) continue;
    for (const [way, { nodes }] of block.successors.entries())
      insertBefore(nodes[0], { kind: "record-branch", cache, taken: way === 0 });
  }
}
