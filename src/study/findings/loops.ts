// Long loops that never left baseline code.
import type { Diagnosis } from "../../model/findings.ts";
import type { Override } from "../../model/overrides.ts";
import { busyCyclesOf, type MethodReport } from "../../model/run-report.ts";
import { distinct, guarding } from "./cures.ts";
import { type Evidence, receiversIn } from "./evidence.ts";
import { reachOf } from "./reach.ts";

/** Baseline frames that were running when optimized code came always finish. Only a long stay is a finding. */
const STUCK_SHARE = 0.01;

export function loopsStuckInBaseline(evidence: Evidence): Diagnosis[] {
  const busy = busyCyclesOf(evidence.report.cycles);
  return [...evidence.lateCycles]
    .filter(([, cycles]) => cycles > STUCK_SHARE * busy)
    .map(([stuck, cyclesAtStake]) => {
      const { method, source, compilations } = stuck;
      const callers = compilations.flatMap((code) => code.calls.flatMap((call) => evidence.leadingTo(code, call)));
      return {
        kind: "loop-stuck-in-baseline",
        method,
        source,
        cyclesAtStake,
        ...reachOf(evidence, method, callers),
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
