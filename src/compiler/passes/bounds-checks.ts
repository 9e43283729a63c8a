import type { Block, Graph } from "../graph/graph.ts";
import { Ranges } from "./ranges.ts";

/** Removes the bounds checks that provably pass. Unlike ART, it never speculates that one will. */
export function eliminateBoundsChecks(graph: Graph): void {
  const checks = graph.nodesOf("bounds-check");
  if (checks.length === 0) return;
  const ranges = new Ranges(graph, graph.analyze());
  for (const check of checks) {
    const [index, length] = check.inputs;
    if (ranges.isInBounds(index, length, check.block as Block)) check.replaceWith(index);
    else ranges.learnInBounds(index, length, check.block as Block);
  }
  graph.dropRemoved();
}
