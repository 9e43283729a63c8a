import type { Compilation } from "../compilation.ts";
import type { Graph } from "../graph/graph.ts";
import { sizeOf } from "../graph/measures.ts";
import { foldConstants } from "./constant-folding.ts";
import { eliminateDeadCode } from "./dead-code.ts";
import { simplify } from "./simplification.ts";

/** A pass takes a tidy graph, and leaves one. */
export interface Pass {
  readonly name: string;
  readonly run: (graph: Graph, compilation: Compilation) => void;
}

/** The three that run on every callee, and between the other passes. */
export const CLEAN_UP: readonly Pass[] = [
  { name: "constant-folding", run: foldConstants },
  { name: "simplification", run: simplify },
  { name: "dead-code", run: eliminateDeadCode },
];

export function runPass(pass: Pass, graph: Graph, compilation: Compilation): void {
  compilation.spend(compilation.options.costs.compilePass, sizeOf(graph));
  pass.run(graph, compilation);
}
