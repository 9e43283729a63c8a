import type { CallDecision } from "../model/decisions.ts";
import type { CallReport, MethodReport } from "../model/run-report.ts";
import { groupBy } from "./lists.ts";

export interface CompiledCall {
  readonly outermost: MethodReport;
  /** The indexes of its compilations of one kind that decided this alike. */
  readonly compilations: readonly number[];
  readonly call: CallReport;
  /** What became of the method itself. The call may have inlined another of its targets. */
  readonly outcome: CallDecision["outcome"];
}

function outcomeFor(method: string, { outcome, targets }: CallReport): CallDecision["outcome"] {
  const isInlined = targets.some((target) => target.method === method && !target.refusal);
  return outcome === "inlined" && !isInlined ? "kept" : outcome;
}

/** What became of the calls to a method, in every compilation of each of `methods`. */
export function callsTo(method: string, methods: readonly MethodReport[]): CompiledCall[] {
  const [owner, signature] = method.split("->");
  // A kept virtual call records no target. So it counts as a call of this method if its cache holds the method's class.
  const metItsClass = ({ inlineCaches }: MethodReport, { callee, path, cache }: CallReport): boolean =>
    callee.endsWith(`->${signature}`) &&
    [cache, inlineCaches.find((each) => `${each.path}` === `${path}`)].some((each) => each?.classes.includes(owner));
  return methods.flatMap((outermost) => {
    const found = outermost.compilations.flatMap(({ kind, calls }, index) =>
      calls
        .filter(
          (call) =>
            call.callee === method ||
            call.targets.some((target) => target.method === method) ||
            metItsClass(outermost, call),
        )
        .map((call) => ({ kind, index, call })),
    );
    return [...groupBy(found, ({ kind, call }) => JSON.stringify([kind, call])).values()].map((alike) => {
      const [{ call }] = alike;
      return {
        outermost,
        compilations: [...new Set(alike.map(({ index }) => index))],
        call,
        outcome: outcomeFor(method, call),
      };
    });
  });
}
