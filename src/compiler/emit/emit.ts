// Emits a compiled graph as JavaScript. Nothing here changes a decision or a cycle: both are fixed by the graph.

import type { GeneratedFunction } from "../../runtime/generated/function-text.ts";
import type { CallResult } from "../../runtime/threads/thread.ts";
import type { Entry, Word } from "../../runtime/values.ts";
import type { Compilation } from "../compilation.ts";
import type { CompiledGraph } from "../compile.ts";
import type { Node } from "../graph/graph.ts";
import { BodyWriter } from "./body-writer.ts";
import type { CodeLinks } from "./function-writer.ts";
import { FunctionWriter } from "./function-writer.ts";
import type { Place } from "./live-values.ts";

export interface Emitted<Callable> extends GeneratedFunction {
  readonly callable: Callable;
}

/** `frame` is the words that a suspended frame saved, or for OSR the base of the interpreted frame. */
type SideEntry = (depth: number, frame: readonly Word[] | number, outcome?: CallResult) => Word | undefined;

export interface EmittedSideEntry extends Emitted<SideEntry> {
  /** The greatest depth that it may run at. */
  readonly deepest: number;
}

/** Past this depth the interpreter takes the call, so that the stack overflows at the same frame whatever was inlined. */
function deepestGuestFrame({ vm, inlined }: Compilation): number {
  return vm.stack.maxDepth - 1 - inlined.reduce((most, { level }) => Math.max(most, level), 0);
}

/**
 * Writes a function, and gives the greatest depth at which the host has room for it. Deeper calls are interpreted and
 * cost more cycles, so that depth must not depend on folding: a function that may have one is also written unfolded.
 */
function writeFunction(
  compiled: CompiledGraph,
  links: CodeLinks,
  write: (writer: FunctionWriter) => string[],
): Emitted<unknown> & { readonly deepest: number } {
  const { vm } = compiled.compilation;
  const writer = new FunctionWriter(compiled, links);
  const parameters = write(writer);
  const { source } = writer;
  let variables = source.variableCount;
  // Unfolded, each folded value could need a variable, and each variable a second one for the high half of a long.
  if (source.folded.size > 0 && vm.stack.deepestHostFrame(2 * (variables + source.folded.size)) !== Infinity) {
    const unfolded = new FunctionWriter(compiled, links, false);
    write(unfolded);
    variables = unfolded.source.variableCount;
  }
  const { text, callable } = source.finish(`${links.tiering.kind}${vm.uniqueNumber()}`, parameters, "cycles = 0");
  return { text, callable, deepest: vm.stack.deepestHostFrame(variables) };
}

export function emitEntry(compiled: CompiledGraph, links: CodeLinks): Emitted<Entry> {
  const { compilation, graph } = compiled;
  const { vm, method } = compilation;
  const used = graph.nodesOf("parameter");
  const interpret = vm.engine.interpreterEntry(method);
  const emitted = writeFunction(compiled, links, (writer) => {
    const { source } = writer;
    const words = method.argumentTypes.flatMap((type, index) => {
      const parameter = used.find(({ op }) => op.index === index);
      if (parameter) return source.words(parameter);
      return type === "J" ? [`unused${index}`, `unused${index}h`] : [`unused${index}`];
    });
    const parameters = ["depth", ...words];
    source.line(
      `if (depth > ${deepestGuestFrame(compilation)}) return ${source.bind(interpret, "interpret")}(${parameters.join(", ")});`,
    );
    new BodyWriter(writer, graph, { block: graph.entry }).write();
    return parameters;
  });
  const { text, deepest } = emitted;
  const callable = emitted.callable as Entry;
  // A function too large for the host's stack must not even be entered.
  const guarded: Entry = (depth, ...args) => (depth > deepest ? interpret : callable)(depth, ...args);
  return { text, callable: deepest === Infinity ? callable : guarded };
}

/** The place where OSR code takes over a frame that is at that pc, if it has one. */
export function osrPlaceOf({ graph: { entry } }: CompiledGraph, pc: number): Place | undefined {
  const { op } = entry.terminator;
  const way = op.kind === "osr-entries" ? op.pcs.indexOf(pc) : -1;
  return way < 0 ? undefined : { block: entry.successors[way + 1] };
}

/**
 * A way into the middle of the code, for a frame that has run so far elsewhere: in the interpreter, or before it was
 * suspended. Each gets a function of its own, so that V8 sees plain loops.
 */
export function emitSideEntry(
  compiled: CompiledGraph,
  links: CodeLinks,
  place: Place,
  values: readonly Node[],
): EmittedSideEntry {
  const { text, callable, deepest } = writeFunction(compiled, links, (writer) => {
    const { source } = writer;
    for (const [index, word] of values.flatMap((value) => source.words(value)).entries())
      source.line(`${word} = frame[${index}];`);
    new BodyWriter(writer, compiled.graph, place).write();
    return ["depth", "frame", "outcome"];
  });
  return { text, callable: callable as SideEntry, deepest: Math.min(deepestGuestFrame(compiled.compilation), deepest) };
}
