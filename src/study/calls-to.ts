import type { CodeKind } from "../model/decisions.ts";
import type { CallReport, MethodReport } from "../model/run-report.ts";
import { type CodeName, fixedCodeOf } from "./code-names.ts";

export interface CompiledCall {
  readonly outermost: string;
  readonly kind: CodeKind;
  readonly code: CodeName;
  readonly call: CallReport;
}

/** What became of the calls to a method, in the last compilation of each of `methods`. */
export function callsTo(method: string, methods: readonly MethodReport[]): CompiledCall[] {
  return methods.flatMap((caller) => {
    const { calls = [], kind = "baseline" } = caller.compilations.at(-1) ?? {};
    return calls
      .filter(({ callee, targets }) => callee === method || targets.some((target) => target.method === method))
      .map((call) => ({ outermost: caller.method, kind, code: fixedCodeOf(caller) ?? kind, call }));
  });
}
