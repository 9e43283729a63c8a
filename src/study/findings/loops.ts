// Long loops that never left baseline code.
import type { Finding } from "../../model/findings.ts";
import type { Override } from "../../model/overrides.ts";
import { busyCyclesOf, type MethodReport } from "../../model/run-report.ts";
import { distinct, guarding } from "./cures.ts";
import { type Evidence, nameOf, receiversIn } from "./evidence.ts";
import { withinReach } from "./reach.ts";

/** Baseline frames that were running when optimized code came always finish. Only a long stay is a finding. */
const STUCK_SHARE = 0.01;

/** Moving only the body out would not do: baseline inlines a small one, and gives its calls new, empty caches. */
export const IN_BATCHES = "Move the loop into a method that does a batch of its trips, and call that many times";

export function loopsStuckInBaseline(evidence: Evidence): Finding[] {
  const busy = busyCyclesOf(evidence.report.cycles);
  return [...evidence.lateCycles]
    .filter(([, cycles]) => cycles > STUCK_SHARE * busy)
    .map(([stuck, cyclesAtStake]) => {
      const { method, source, compilations } = stuck;
      const remedies = {
        subject: method,
        edit: `${IN_BATCHES}, so that new calls reach the optimized code.`,
        callers: compilations.flatMap((code) => code.calls.flatMap((call) => evidence.leadingTo(code, call))),
        atCaller: "give it the work in batches, so that new calls reach the optimized code",
      };
      return {
        kind: "loop-stuck-in-baseline",
        method,
        source,
        cyclesAtStake,
        message: `${nameOf(method)} went on running as baseline code after its optimized code was ready, since a baseline frame never moves.`,
        ...withinReach(evidence, remedies),
        cure: optimizedAtOnce(evidence, stuck),
        recompilations: compilations.filter(({ kind }) => kind === "optimized").length,
      };
    });
}

/** With no baseline code there are no caches, so the calls that were inlined from one must be told their classes. */
function optimizedAtOnce(evidence: Evidence, { method, compilations }: MethodReport): Override[] {
  const { calls = [] } = compilations.findLast(({ kind }) => kind === "optimized") ?? {};
  const fromCaches = calls.filter(({ outcome, cache }) => outcome === "inlined" && cache?.method === method);
  return distinct([
    { method, tier: "baseline", path: [], action: "optimize" },
    ...fromCaches.flatMap((call) => {
      const seen = receiversIn(evidence.observedAt(call)).filter(({ receiver }) =>
        call.cache?.classes.includes(receiver),
      );
      return guarding(method, "optimized", call.path, seen);
    }),
  ]);
}
