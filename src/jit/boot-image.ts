// The class library as a phone has it: compiled ahead of time, with no counter, cache or assumption.
//
// Compiling every library method that a run touches would take the host far longer than running it. So a method's
// first few calls are interpreted, at the prices of compiled code, and only then is its code built. Their number is
// fixed and the code depends on nothing that the run has done, so every policy pays the same for the same calls.
import type { CompilerContext } from "../compiler/compilation.ts";
import type { Clock } from "../runtime/clock.ts";
import type { Method } from "../runtime/members.ts";
import type { InterpreterCounter, InterpreterTiering, OsrEntry } from "../runtime/tiering.ts";
import { compileOnce } from "./cached-graphs/compile-once.ts";
import { CompiledCode } from "./compiled-code.ts";
import type { Jit } from "./jit.ts";

const INTERPRETED_CALLS = 32;
/** A call that loops for longer moves into compiled code, by the way that OSR uses. */
const INTERPRETED_BACK_EDGES = 1000;

/** What has been built for one method. `osr` has a way in at each loop. */
export type BootCode = Partial<Record<"aot" | "osr", CompiledCode>>;

/** What an initializer calls does not count, or a call's price would depend on which classes the run has used. */
class BootCounter implements InterpreterCounter {
  private entries = 0;
  private backEdges = 0;

  constructor(private readonly clock: Clock) {}

  countEntry(): boolean {
    return !this.clock.isStopped && ++this.entries === INTERPRETED_CALLS;
  }

  countBackEdge(): boolean {
    return !this.clock.isStopped && ++this.backEdges >= INTERPRETED_BACK_EDGES;
  }

  /** Boot code probes no cache. */
  countMiss(): void {}
}

export class BootImage implements InterpreterTiering {
  readonly code = new Map<Method, BootCode>();
  private readonly context: CompilerContext;

  constructor(private readonly jit: Jit) {
    this.context = { ...jit.standardContext, isForBootImage: true };
  }

  counterFor(): InterpreterCounter {
    return new BootCounter(this.jit.vm.clock);
  }

  entryCounterFired(method: Method): void {
    this.build(method, "aot")?.takeCalls();
  }

  branchCounterFired(method: Method, targetPc: number, depth: number): OsrEntry | undefined {
    const code = this.code.get(method)?.osr ?? this.build(method, "osr");
    return code && this.jit.unlessFailing(method, "osr", () => code.osrEntryAt(targetPc, depth));
  }

  private build(method: Method, kind: keyof BootCode): CompiledCode | undefined {
    const { jit, context } = this;
    if (method.codeUnits > context.options.policy.maxMethodCodeUnits) return undefined;
    const code = jit.unlessFailing(
      method,
      kind,
      () => new CompiledCode(jit, compileOnce(context, method, kind, jit.graphStore)),
    );
    this.code.set(method, { ...this.code.get(method), [kind]: code });
    return code;
  }
}
