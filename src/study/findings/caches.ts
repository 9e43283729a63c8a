// Calls that stayed virtual because of what their inline cache held.
import type { CallingContext, Diagnosis } from "../../model/findings.ts";
import type { CallReport } from "../../model/run-report.ts";
import { CALLERS_KEPT, type ObservedCall } from "../call-log.ts";
import { groupBy, sumBy } from "../lists.ts";
import { remedyForManyClasses, remedyForPollution } from "./cache-remedies.ts";
import { type Evidence, keyOfCall, keyOfLocation, receiversIn } from "./evidence.ts";

/** A cache is polluted if at least this share of its calls come from callers that would each have a usable one. */
const SEPARABLE_SHARE = 0.8;
const CONTEXTS_SHOWN = 12;

export function megamorphicCaches(evidence: Evidence): Diagnosis[] {
  const kept = evidence.madeCalls.filter(({ call }) => call.reason === "megamorphic").sort((a, b) => b.count - a.count);
  return [...groupBy(kept, ({ call }) => keyOfCall(call)).values()].flatMap((made): Diagnosis | [] => {
    const [{ call }] = made;
    const calls = sumBy(made, ({ count }) => count);
    const observed = evidence.observedAt(call);
    const receivers = receiversIn(observed);
    const contexts = separate(observed, evidence);
    // If every caller has a cache of its own already, the shared one mattered only while they were interpreted.
    if (contexts?.every((context) => hasOwnCache(evidence, context, call))) return [];
    const cyclesAtStake = evidence.stakeOf(call, calls);
    const { caller: method, callee, source } = call;
    const about = { method, path: call.path.slice(-1), source, callee, calls, cyclesAtStake };
    if (!contexts)
      return { kind: "megamorphic-call", ...about, receivers, ...remedyForManyClasses(evidence, made, receivers) };
    const busiest = contexts.slice(0, CONTEXTS_SHOWN);
    return {
      kind: "polluted-cache",
      ...about,
      classes: receivers.length,
      narrow: narrowness(
        contexts,
        sumBy(receivers, ({ calls }) => calls),
      ),
      contexts: busiest,
      ...remedyForPollution(evidence, made, busiest),
    };
  });
}

/**
 * Groups the calls by their callers, going as few frames out as it takes for each group to fit in a cache. The busiest
 * come first.
 */
function separate(observed: readonly ObservedCall[], evidence: Evidence): CallingContext[] | undefined {
  const total = sumBy(receiversIn(observed), ({ calls }) => calls);
  for (let levels = 1; levels <= CALLERS_KEPT; levels++) {
    const groups = groupBy(observed, ({ locations }) => `${locations.slice(1, levels + 1).map(keyOfLocation)}`);
    const narrow = [...groups.values()].flatMap((group) => {
      const [own, ...callers] = group[0].locations.slice(0, levels + 1);
      const receivers = receiversIn(group);
      // Callers that are reached through the call itself, as in a walk over a tree, cannot be given a copy of it.
      const isRecursive = callers.some(({ method }) => method.signature === own.method.signature);
      if (isRecursive || receivers.length >= evidence.report.options.inlineCacheSlots) return [];
      return {
        callers: callers.map((caller) => evidence.placeOf(caller)),
        calls: sumBy(receivers, ({ calls }) => calls),
        receivers,
      };
    });
    if (groups.size > 1 && sumBy(narrow, ({ calls }) => calls) >= SEPARABLE_SHARE * total)
      return narrow.sort((a, b) => b.calls - a.calls);
  }
  return undefined;
}

function hasOwnCache({ report }: Evidence, { callers }: CallingContext, call: CallReport): boolean {
  const outermost = report.methods.find(({ method }) => method === callers.at(-1)?.method);
  const path = `${[...callers.map(({ pc }) => pc).reverse(), call.path.at(-1)]}`;
  return !!outermost?.inlineCaches.some((cache) => `${cache.path}` === path && cache.classes.length > 0);
}

const narrowness = (contexts: readonly CallingContext[], total: number) => ({
  callers: contexts.length,
  mostClasses: contexts.reduce((widest, { receivers }) => Math.max(widest, receivers.length), 0),
  percent: Math.floor((100 * sumBy(contexts, ({ calls }) => calls)) / total),
});
