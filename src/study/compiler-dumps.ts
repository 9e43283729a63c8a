// --print-graph and --print-code.
import { printGraph } from "../compiler/graph/printer.ts";
import type { JitObserver } from "../jit/jit.ts";
import type { RunOptions } from "../model/run-options.ts";
import type { Output } from "../runtime/environment.ts";
import { isNamed } from "./method-names.ts";

export class CompilerDumps {
  private readonly matched = new Set<string>();

  constructor(
    private readonly options: RunOptions,
    private readonly output: Output,
  ) {}

  get observer(): JitObserver {
    const { printGraph: graphOf, printCode: codeOf } = this.options;
    const printIfNamed: JitObserver["graph"] = (graph, step, kind) => {
      if (graphOf && isNamed(graph.method, graphOf))
        this.print(graphOf, `${kind} ${graph.method.descriptor} after ${step}`, printGraph(graph));
    };
    const printCodeIfNamed: JitObserver["code"] = (method, kind, javaScript) => {
      if (codeOf && isNamed(method, codeOf))
        this.print(codeOf, `${kind} ${method.descriptor} as JavaScript`, `${javaScript}\n`);
    };
    return {
      // With an observer of graphs, none can come from the disk cache.
      graph: graphOf ? printIfNamed : undefined,
      code: codeOf ? printCodeIfNamed : undefined,
    };
  }

  get warnings(): string[] {
    const names = new Set([this.options.printGraph, this.options.printCode].flatMap((name) => name ?? []));
    return [...names]
      .filter((name) => !this.matched.has(name))
      .map((name) => `no compiled method is named ${name}, so there is nothing to print`);
  }

  private print(name: string, title: string, text: string): void {
    this.matched.add(name);
    this.output.write("stderr", `=== ${title}\n${text}\n`);
  }
}
