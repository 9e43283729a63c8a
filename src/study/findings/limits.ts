// Hot callees that a size limit only just kept out.

import type { Excess, TargetAttempt } from "../../model/decisions.ts";
import type { Diagnosis } from "../../model/findings.ts";
import type { Override } from "../../model/overrides.ts";
import { groupBy, sortedBy, sumBy } from "../lists.ts";
import { distinct } from "./cures.ts";
import { type Evidence, type MadeCall, receiversIn } from "./evidence.ts";
import { reachOf } from "./reach.ts";

/** A callee more than this many times the limit would need a new design, not a trim. */
const NEAR = 1.5;

interface NearMiss {
  readonly made: MadeCall;
  readonly target: string;
  readonly reason: "too-big" | "too-big-for-baseline";
  readonly excess: Excess;
  readonly count: number;
}

export function calleesOverLimits(evidence: Evidence): Diagnosis[] {
  const misses = evidence.madeCalls.flatMap((made) => nearMisses(made, evidence));
  return [...groupBy(misses, ({ target }) => target)].map(([method, sites]) => {
    const [{ reason, excess }] = sites;

    const callee = evidence.reportOf(method);
    const calls = sumBy(sites, ({ count }) => count);
    const [{ made: busiest }] = sortedBy(sites, ({ count }) => count, true);
    const cure = sites.map(({ made }): Override => {
      return {
        method: made.method.method,
        tier: made.compilation.requested,
        path: made.call.path,
        action: "within-limit",
      };
    });
    const reach = reachOf(evidence, method, evidence.leadingTo(busiest.compilation, busiest.call));
    // No app can change the boot image, so the finding is about the user's call of it.
    const call = callee?.isInBootImage && reach.nearestCall;
    return {
      kind: "callee-over-limit",
      ...(call ? { method: call.method, path: [call.pc], source: call.source } : { method, source: callee?.source }),
      cyclesAtStake: calls * evidence.callCycles,
      ...reach,
      cure: distinct(cure),
      reason,
      excess,
      calls,
      callers: [...new Set(sites.map(({ made }) => made.method.method))],
    };
  });
}

function nearMisses(made: MadeCall, evidence: Evidence): NearMiss[] {
  const { compilation, call, count } = made;
  const inlined = new Set(call.targets.flatMap((target) => (target.refusal ? [] : target.method)));
  const refused = call.targets.filter((target) => !inlined.has(target.method));
  const receivers = receiversIn(evidence.observedAt(call));
  const weightOf = ({ receiver }: TargetAttempt): number =>
    receivers.find((each) => each.receiver === receiver)?.calls ?? 0;
  const byTarget = groupBy(refused, (target) => target.method);
  const baselineLimit = evidence.report.options.baselineInlineMaxCodeUnits ?? Infinity;
  return [...byTarget].flatMap(([target, attempts]): NearMiss | [] => {
    const { refusal: reason, excess } = attempts[attempts.length - 1];
    if (!excess || (reason !== "too-big" && reason !== "too-big-for-baseline")) return [];
    // Trimming it to the inline limit would not help here, since it would still be over baseline's lower limit.
    const staysOut = compilation.kind === "baseline" && excess.limit > baselineLimit;
    if (staysOut || excess.actual > NEAR * excess.limit) return [];
    // With several targets, the site's calls are divided among them in proportion to the receivers that were recorded.
    const share = byTarget.size === 1 ? 1 : sumBy(attempts, weightOf) / (sumBy(refused, weightOf) || 1);
    return { made, target, reason, excess, count: Math.round(count * share) };
  });
}
