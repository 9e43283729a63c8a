import { Interruption, TierlabError } from "../../model/errors.ts";
import type { Compilation } from "../compilation.ts";
import type { Graph } from "../graph/graph.ts";
import { sizeOf } from "../graph/measures.ts";
import { foldConstants } from "./constant-folding.ts";
import { eliminateDeadCode } from "./dead-code.ts";
import { simplify } from "./simplification.ts";
import { propagateTypes } from "./type-propagation.ts";

/** A pass takes a tidy graph, and leaves one. */
export interface Pass {
  readonly name: string;
  /** Present if the cost table counts it as part of building or inlining, and not as a pass. */
  readonly isFree?: true;
  readonly run: (graph: Graph, compilation: Compilation) => void;
}

/** The builder runs it on each new graph, and the inliner after it has changed one. */
export const TYPE_PROPAGATION: Pass = { name: "type-propagation", run: propagateTypes, isFree: true };

/** The three that run on every callee, and between the other passes. */
export const CLEAN_UP: readonly Pass[] = [
  { name: "constant-folding", run: foldConstants },
  { name: "simplification", run: simplify },
  { name: "dead-code", run: eliminateDeadCode },
];

export function runPass(pass: Pass, graph: Graph, compilation: Compilation): void {
  if (!pass.isFree) compilation.spend(compilation.options.costs.compilePass, sizeOf(graph));
  inStep(pass.name, () => pass.run(graph, compilation));
}

/** The errors whose message names a step already. Steps nest inside the inliner, and only the innermost is named. */
const named = new WeakSet<Error>();

/** Runs one step of a compilation, so that a fault of the compiler says where it happened. */
export function inStep<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const isFault = error instanceof Error && !(error instanceof TierlabError || error instanceof Interruption);
    if (isFault && !named.has(error)) {
      error.message = `in ${name}, ${error.message}`;
      named.add(error);
    }
    throw error;
  }
}
