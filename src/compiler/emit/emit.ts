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

const deepestHostFrame = ({ vm, source }: FunctionWriter): number => vm.stack.deepestHostFrame(source.variableCount);

export function emitEntry(compiled: CompiledGraph, links: CodeLinks): Emitted<Entry> {
  const { compilation, graph } = compiled;
  const { vm, method } = compilation;
  const writer = new FunctionWriter(compiled, links);
  const { source } = writer;
  const used = graph.nodesOf("parameter");
  const words = method.argumentTypes.flatMap((type, index) => {
    const parameter = used.find(({ op }) => op.index === index);
    if (parameter) return source.words(parameter);
    return type === "J" ? [`unused${index}`, `unused${index}h`] : [`unused${index}`];
  });
  const parameters = ["depth", ...words];
  const interpret = vm.engine.interpreterEntry(method);
  source.line(
    `if (depth > ${deepestGuestFrame(compilation)}) return ${source.bind(interpret, "interpret")}(${parameters.join(", ")});`,
  );
  new BodyWriter(writer, graph, { block: graph.entry }).write();
  const emitted = source.finish(
    `${links.tiering.kind}${vm.uniqueNumber()}`,
    parameters,
    "cycles = 0",
  ) as Emitted<Entry>;
  const deepest = deepestHostFrame(writer);
  // A function too large for the host's stack must not even be entered.
  const guarded: Entry = (depth, ...args) => (depth > deepest ? interpret : emitted.callable)(depth, ...args);
  return deepest === Infinity ? emitted : { ...emitted, callable: guarded };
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
  const writer = new FunctionWriter(compiled, links);
  const { source, vm } = writer;
  for (const [index, word] of values.flatMap((value) => source.words(value)).entries())
    source.line(`${word} = frame[${index}];`);
  new BodyWriter(writer, compiled.graph, place).write();
  return {
    ...source.finish(`${links.tiering.kind}${vm.uniqueNumber()}`, ["depth", "frame", "outcome"], "cycles = 0"),
    deepest: Math.min(deepestGuestFrame(compiled.compilation), deepestHostFrame(writer)),
  } as EmittedSideEntry;
}
