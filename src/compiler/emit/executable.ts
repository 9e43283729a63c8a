// One compiled graph as JavaScript functions: its entry, and the side entries that are emitted when first taken.
//
// The graph is kept, since it may be emitted again. Once a program has threads, its code must be able to save its live
// values and return. Compiling it again could decide differently, since the inline caches have changed.
import { indented } from "../../runtime/generated/function-text.ts";
import type { CodeTiering, OsrEntry } from "../../runtime/tiering.ts";
import type { Entry, Word } from "../../runtime/values.ts";
import type { CompiledGraph } from "../compile.ts";
import type { Block, Node } from "../graph/graph.ts";
import { type Emitted, type EmittedSideEntry, emitEntry, emitSideEntry, osrPlaceOf } from "./emit.ts";
import type { CodeLinks, Suspension } from "./function-writer.ts";
import { LiveValues, type Place } from "./live-values.ts";

export class Executable {
  /** Whether its functions can leave the host's stack. */
  readonly isSuspendable: boolean;
  private readonly links: CodeLinks;
  private readonly sideEntries = new Map<Block | Node, EmittedSideEntry>();
  private emittedEntry: Entry | undefined = undefined;
  private liveValues: LiveValues | undefined = undefined;

  constructor(
    private readonly compiled: CompiledGraph,
    private readonly tiering: CodeTiering,
    private readonly onEmitted: ((javaScript: string) => void) | undefined,
  ) {
    this.isSuspendable = compiled.compilation.vm.scheduler.suspendsFrames;
    this.links = { tiering, suspensionAt: this.isSuspendable ? (place) => this.suspensionAt(place) : undefined };
  }

  /** Itself, unless threads have started since it was made. */
  get upToDate(): Executable {
    const { compiled, tiering, onEmitted } = this;
    const isStale = this.isSuspendable !== compiled.compilation.vm.scheduler.suspendsFrames;
    return isStale ? new Executable(compiled, tiering, onEmitted) : this;
  }

  get isEmitted(): boolean {
    return this.emittedEntry !== undefined;
  }

  entry(): Entry {
    this.emittedEntry ??= this.observed(emitEntry(this.compiled, this.links)).callable;
    return this.emittedEntry;
  }

  /** The way in for a frame at that depth, if there is one and the stack has room for the inlined frames. */
  osrEntryAt(pc: number, depth: number): OsrEntry | undefined {
    const place = osrPlaceOf(this.compiled, pc);
    const entry = place && this.sideEntryAt(place, []);
    return entry && depth <= entry.deepest ? entry.callable : undefined;
  }

  private sideEntryAt(place: Place, values: readonly Node[]): EmittedSideEntry {
    const key = place.after ?? place.block;
    const entry = this.sideEntries.get(key) ?? this.observed(emitSideEntry(this.compiled, this.links, place, values));
    this.sideEntries.set(key, entry);
    return entry;
  }

  private suspensionAt(place: Place): Suspension {
    const { clock, stack } = this.compiled.compilation.vm;
    this.liveValues ??= new LiveValues(this.compiled.graph);
    const values = this.liveValues.at(place);
    const suspend = (depth: number, cycles: number, ...words: Word[]): undefined => {
      clock.spend(this.tiering.meter, cycles);
      stack.suspend((outcome) => this.sideEntryAt(place, values).callable(depth, words, outcome));
    };
    return { values, suspend };
  }

  private observed<T extends Emitted<unknown>>(emitted: T): T {
    this.onEmitted?.(indented(emitted.text));
    return emitted;
  }
}
