import { methodDescriptor } from "../../dex/descriptors.ts";
import type { MethodRef } from "../../dex/model.ts";
import type { CallDecision, Path } from "../../model/decisions.ts";
import type { Method } from "../../runtime/members.ts";
import type { Compilation, InlinedMethod } from "../compilation.ts";
import type { Graph } from "../graph/graph.ts";
import { sizeOf } from "../graph/measures.ts";

/** One graph whose calls are being inlined, in the chain of graphs around it (ART's HInliner). */
export class Scope {
  /** The registers of this method and of those around it. */
  readonly registers: number;
  /** The pcs of the calls that lead to this graph's method, and how many those are. */
  private readonly path: Path;
  readonly depth: number;
  /** What has been spliced into this graph, at any depth. */
  readonly inlined: InlinedMethod[] = [];
  /** How many callee graphs have been spliced in, at any depth. A chain of plain constructors is one graph. */
  callees = 0;

  constructor(
    readonly compilation: Compilation,
    readonly graph: Graph,
    /** Graph instructions so far, here and in the graphs around. */
    public instructions: number,
    /** False under a call that is in a try block or is speculative, at any level. */
    readonly allowsTryBlocks: boolean,
    /** The scope that holds the call to this graph's method, and that call's pc. */
    private readonly caller?: { readonly scope: Scope; readonly pc: number },
  ) {
    this.path = caller ? caller.scope.pathTo(caller.pc) : [];
    this.depth = this.path.length;
    this.registers = (caller?.scope.registers ?? 0) + (graph.method.def.code?.registers ?? 0);
  }

  /**
   * Each inlined callee adds one, for the jump that it leaves in ART's graph. So even an empty one uses up the budget.
   */
  get size(): number {
    return sizeOf(this.graph) + this.callees;
  }

  get instructionBudget(): number {
    const { instructionBudget, smallMethodInstructions } = this.compilation.options.policy;
    return Math.max(smallMethodInstructions, instructionBudget - this.instructions);
  }

  get isPastRegisterBudget(): boolean {
    return this.registers > this.compilation.options.policy.registerBudget;
  }

  addCallee(size: number, nestedCallees: number, methods: readonly InlinedMethod[]): void {
    this.instructions += size;
    this.callees += 1 + nestedCallees;
    this.inlined.push(...methods);
  }

  pathTo(pc: number): Path {
    if (this.depth === 0) return [pc];
    const path = this.path.slice();
    path.push(pc);
    return path;
  }

  /** The fields of a decision that say which call it is about. */
  siteOf(pc: number, named: MethodRef): Pick<CallDecision, "path" | "caller" | "callee"> {
    return { path: this.pathTo(pc), caller: this.graph.method.descriptor, callee: methodDescriptor(named) };
  }

  occurrencesOf(method: Method): number {
    return Number(this.graph.method === method) + (this.caller?.scope.occurrencesOf(method) ?? 0);
  }
}
