// Compiles a method of the boot image once for many runs.
//
// Its graph depends on the class library, on tierlab's own code, and on the late methods that the run has linked so far.
// The store answers for the first two. The journal checks the third, and links whatever compiling would have linked.
import { Compilation, type CompilerContext } from "../../compiler/compilation.ts";
import { type CompiledGraph, compile } from "../../compiler/compile.ts";
import { JDK_PACKAGES } from "../../corelib/advice.ts";
import type { CodeKind } from "../../model/decisions.ts";
import { TUNING } from "../../model/tuning.ts";
import { journaled, type LinkRecord, replay } from "../../runtime/link-journal.ts";
import type { Linker } from "../../runtime/linker.ts";
import type { Method } from "../../runtime/members.ts";
import type { GraphRecord } from "./graph-record.ts";
import { graphOfRecord } from "./read-graph.ts";
import { Unrecordable } from "./symbols.ts";
import { recordOfGraph } from "./write-graph.ts";

/** Gives the place for the graphs of a class's methods, if they may be kept. `get` returns a copy of what was set. */
export type GraphStore = (owner: string) => GraphRecords | undefined;

interface GraphRecords {
  get<T>(key: string): T | undefined;
  set<T>(key: string, record: T): void;
}

/** Null for a graph that cannot be kept. */
type Variant = { readonly links: LinkRecord; readonly graph: GraphRecord } | null;

/** Programs that have linked different late methods each get a record, up to this many for a method. */
const MOST_VARIANTS = 4;

export function compileOnce(
  context: CompilerContext,
  method: Method,
  kind: CodeKind,
  store?: GraphStore,
): CompiledGraph {
  // An observer wants to see each pass.
  const records = TUNING.cachesBootGraphs && !context.observeGraph ? store?.(method.owner) : undefined;
  if (!records) return compile(context, method, kind);
  const { linker } = context.vm;
  let key = "";
  for (let number = 0; number < MOST_VARIANTS; number++) {
    key = `${kind} ${number} ${method.signature}`;
    const kept = records.get<Variant>(key);
    if (kept === null) return compile(context, method, kind);
    if (kept === undefined) break;
    if (replay(linker, kept.links)) return graphOfRecord(new Compilation(context, method, kind), kept.graph);
  }
  const { result: compiled, links } = journaled(linker, () => compile(context, method, kind));
  records.set(key, variantOf(compiled, links, linker));
  // A first run uses the record too, so that it runs the very code that later runs do.
  const made = records.get<Variant>(key);
  return made ? graphOfRecord(new Compilation(context, method, kind), made.graph) : compiled;
}

function variantOf(compiled: CompiledGraph, links: LinkRecord, linker: Linker): Variant {
  if (!links.steps.every((step) => typeof step !== "string" || isOfJdk(linker, step))) return null;
  try {
    return { links, graph: recordOfGraph(compiled) };
  } catch (error) {
    if (error instanceof Unrecordable) return null;
    throw error;
  }
}

/** A class of the JDK that is a record is not wholly so: it extends a class that counts as the program's. */
function isOfJdk(linker: Linker, descriptor: string): boolean {
  const element = linker.findLinked(descriptor)?.element;
  return !!element && (element.isPrimitive || element.ancestors.every((klass) => JDK_PACKAGES.test(klass.descriptor)));
}
