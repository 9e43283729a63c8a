// What has been compiled, which of it is installed, and what it assumes of the class hierarchy (ART's JitCodeCache).
import type { Dispatch } from "../runtime/dispatch.ts";
import { HierarchyAnalysis } from "../runtime/hierarchy-analysis.ts";
import type { Method } from "../runtime/members.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import type { CompiledCode } from "./compiled-code.ts";
import type { EventLog } from "./event-log.ts";
import { MethodState } from "./method-state.ts";

export class CodeCache {
  readonly hierarchy = new HierarchyAnalysis();
  readonly states = new Map<Method, MethodState>();
  /** For each method, the code that relies on its single implementation, installed or merely still running. */
  private readonly dependents = new Map<Method, CompiledCode[]>();

  constructor(
    private readonly dispatch: Dispatch,
    private readonly log: EventLog,
  ) {}

  stateOf(method: Method): MethodState {
    const state = this.states.get(method) ?? new MethodState();
    this.states.set(method, state);
    return state;
  }

  /** Discards the code instead, if a class was loaded against its assumptions while it was being compiled. */
  install(code: CompiledCode): void {
    const { method, kind, assumptions } = code;
    const broken = [...assumptions].find((assumption) => !this.hierarchy.singleImplementationOf(assumption));
    if (broken) {
      this.log.record(method, { type: "compile-discarded", kind, assumption: broken.descriptor });
      return;
    }
    for (const assumption of assumptions) {
      const dependents = this.dependents.get(assumption) ?? [];
      this.dependents.set(assumption, dependents);
      dependents.push(code);
    }
    const state = this.stateOf(method);
    code.index = state.compilations.push(code) - 1;
    if (kind === "osr") {
      state.osr = code;
    } else {
      if (state.installed) state.installed.cyclesWhenReplaced = state.installed.meter.cycles;
      state.installed?.retire();
      state.installed = code;
      code.takeCalls();
    }
    this.log.record(method, { type: "code-installed", kind, compilation: code.index });
  }

  /** Sends the method back to the interpreter, unless newer code has replaced this. Says whether it did. */
  uninstall(code: CompiledCode): boolean {
    const state = this.stateOf(code.method);
    if (state.installed !== code) return false;
    state.installed = undefined;
    code.retire();
    this.dispatch.install(code.method, undefined);
    return true;
  }

  invalidateFor(loaded: RuntimeClass): void {
    for (const assumption of this.hierarchy.update(loaded)) {
      for (const code of this.dependents.get(assumption) ?? []) {
        if (code.isInvalid) continue;
        code.isInvalid = true;
        const cause = { assumption: assumption.descriptor, loaded: loaded.descriptor };
        this.log.record(code.method, {
          type: "code-invalidated",
          compilation: code.index,
          ...cause,
          uninstalled: this.uninstall(code),
        });
      }
      this.dependents.delete(assumption);
    }
  }
}
